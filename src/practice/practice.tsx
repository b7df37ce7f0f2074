import "./tokens.css";
import "./practice.css";
import "./blocks.css";
import { useEffect, useState } from "preact/hooks";
import { hasFullLine } from "../blast/board.ts";
import { parsePosition } from "../blast/notation.ts";
import { countPieces, type Position } from "../blast/position.ts";
import { sideOf, VARIANTS } from "../blast/variant.ts";
import { mountOverlay } from "../overlay/mount.tsx";
import { t } from "../platform/text.ts";
import { Notice } from "../ui/controls.tsx";
import { VariantSwitch } from "../ui/variant-switch.tsx";
import { MAX_SEED, PHONE_DEALER, parseSeed } from "./game.ts";
import { Keys, Lesson } from "./lesson.tsx";
import { type Opening, openSession, type Session } from "./session.ts";
import { Stage } from "./stage.tsx";

/** A parameter leaves the address once it is read, so that a reload resumes the game. */
function takeParameter(name: string): string | null {
  const url = new URL(location.href);
  const text = url.searchParams.get(name);
  url.searchParams.delete(name);
  history.replaceState(null, "", url);
  return text;
}

function playablePosition(text: string): Position | null {
  const parsed = parsePosition(text);
  if (!parsed.ok) return null;
  const { board, boxes, pieces } = parsed.position;
  return countPieces(pieces) > 0 && !hasFullLine(board, boxes) ? parsed.position : null;
}

/** With one wrong parameter all are ignored: a seed means other deals in another variant. */
function takeOpening(): Opening & { fault?: string } {
  const [seedText = null, variantText = null, positionText = null] = ["seed", "variant", "position"].map(takeParameter);
  const position = positionText === null ? undefined : playablePosition(positionText);
  const seed = seedText === null ? undefined : parseSeed(seedText);
  const variant = VARIANTS.find((one) => one === variantText);
  if (seed === null) return { fault: t("practice.badSeed", { most: MAX_SEED }) };
  if (variantText !== null && !variant) return { fault: t("practice.badVariant", { names: VARIANTS.join(", ") }) };
  if (position === null) return { fault: t("practice.badPosition") };
  return { seed, variant, position };
}

export function Practice() {
  const [session, startSession] = useState<Session | null>(null);
  const [fault, setFault] = useState<string>();

  useEffect(() => {
    const mounted = new AbortController();
    const opening = takeOpening();
    setFault(opening.fault);
    void openSession(opening, Math.random, mounted.signal).then(startSession);
    return () => mounted.abort();
  }, []);

  useEffect(() => mountOverlay({ shown: true, dealer: PHONE_DEALER }), []);

  return (
    session && (
      <div class="practice" style={{ "--side": sideOf(session.variant.value) }}>
        <div class="practice-side">
          {fault && (
            <Notice tone="warn" onDismiss={() => setFault(undefined)}>
              {fault}
            </Notice>
          )}
          <VariantSwitch value={session.variant.value} onChange={session.switchTo} />
          <Lesson />
        </div>
        <Keys command="solve" />
        <Stage session={session} />
      </div>
    )
  );
}
