import { useState } from "preact/hooks";
import { countsIn, type Dealt, dealsIn } from "../blast/dealt.ts";
import type { Variant } from "../blast/variant.ts";
import { t } from "../platform/text.ts";
import { Piece, pieceName } from "../ui/piece.tsx";
import { variantName } from "../ui/variant-switch.tsx";

/** The pieces are drawn only on request, as a site can have hundreds. */
export function DealtCounts({ variant, dealt }: { variant: Variant; dealt: Dealt }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="dealt" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="muted">
        {variantName(variant)}: {t("options.sites.dealt", dealsIn(dealt))}
      </summary>
      <ul>
        {open &&
          countsIn(dealt).map(([key, count]) => (
            <li key={key}>
              <span role="img" aria-label={pieceName(key.split("/"))}>
                <Piece shape={key.split("/")} />
              </span>
              {count.toLocaleString()}
            </li>
          ))}
      </ul>
    </details>
  );
}
