import { VARIANTS, type Variant } from "../blast/variant.ts";
import { t } from "../platform/text.ts";
import { Segmented } from "./controls.tsx";

/** Message keys cannot hold a hyphen. */
const KEYS = { 8: "phone", "9-boxes": "boxes", 9: "nine", 10: "ten" } as const;

interface Props {
  value: Variant;
  onChange: (variant: Variant) => void;
}

export function VariantSwitch(props: Props) {
  const options = VARIANTS.map((value) => ({
    value,
    label: t(`variant.${KEYS[value]}.name`),
    title: t(`variant.${KEYS[value]}.rules`),
  }));
  return (
    <div class="variant-switch">
      <Segmented label={t("variant.label")} options={options} {...props} />
    </div>
  );
}
