import { useEffect, useRef } from "preact/hooks";
import { dealerFor, type PhoneDealer } from "../../blast/dealers.ts";
import { t } from "../../platform/text.ts";
import { settings } from "../settings.ts";
import type { Advisor } from "./advisor.ts";
import { ClassicValue } from "./classic-value.tsx";
import { Insight } from "./insight.tsx";

/** The risk that a plan leaves, and other plans, on request. A `dealer` that is known stands above what was counted. */
export function Why({ advisor, dealer }: { advisor: Advisor; dealer?: PhoneDealer }) {
  const open = advisor.view.value.why;
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open) details.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const steps = advisor.steps.value;
  if (!steps?.length) return null;
  return (
    <details
      ref={details}
      class="more"
      open={open}
      onToggle={(event) => advisor.show({ why: event.currentTarget.open })}
    >
      <summary>{t("plan.why")}</summary>
      {open && (
        <div class="stack">
          {settings.value.strategy === "classic" && <ClassicValue steps={steps} />}
          <Insight
            advisor={advisor}
            steps={steps}
            dealer={dealerFor(advisor.variant.value, dealer ?? settings.value.dealer)}
            dealing={dealer ? {} : advisor.dealing.value}
          />
        </div>
      )}
    </details>
  );
}
