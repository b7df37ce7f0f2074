import { History } from "lucide";
import { t } from "../../platform/text.ts";
import { Button } from "./controls.tsx";
import { useKeptFocus } from "./hooks.ts";
import { MOST_EARLIER } from "./saved.ts";

interface Props<Value> {
  values: readonly Value[];
  nameOf: (value: Value) => string;
  onChoose: (value: Value) => void;
}

/** The puzzles that others have replaced. */
export function Earlier<Value>({ values, nameOf, onChoose }: Props<Value>) {
  const card = useKeptFocus<HTMLElement>("button");
  if (values.length === 0) return null;
  return (
    <section ref={card} class="card pack-earlier" aria-label={t("pack.earlier.title")}>
      <header>
        <h2>{t("pack.earlier.title")}</h2>
        <span class="muted">{t("pack.earlier.limit", { most: MOST_EARLIER })}</span>
      </header>
      {values.map((value, index) => (
        <Button key={index} icon={History} onClick={() => onChoose(value)}>
          {nameOf(value)}
        </Button>
      ))}
    </section>
  );
}
