import { storageTrouble } from "../platform/storage.ts";
import { t } from "../platform/text.ts";
import { Notice } from "./controls.tsx";

export function StorageNotice() {
  const trouble = storageTrouble.value;
  const dismiss = () => {
    storageTrouble.value = null;
  };
  return (
    trouble && (
      <Notice tone="warn" onDismiss={dismiss}>
        {t(`storage.${trouble}`)}
      </Notice>
    )
  );
}
