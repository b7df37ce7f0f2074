import type { Trace } from "../follow/trace.ts";
import { t } from "../platform/text.ts";
import { download } from "../ui/download.ts";

export function SaveTrace({ trace }: { trace: () => Trace }) {
  return (
    <button
      type="button"
      class="link"
      title={t("watch.traceHint")}
      onClick={() => download("ghostgrid-trace.json", JSON.stringify(trace()))}
    >
      {t("watch.trace")}
    </button>
  );
}
