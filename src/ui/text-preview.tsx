import type { ComponentChildren } from "preact";
import type { Reading } from "../grid/text/readings.ts";
import { t } from "../platform/text.ts";
import { Notice } from "./controls.tsx";

interface Props<Value> {
  readings: readonly Reading<Value>[];
  /** Where the readings part. */
  line: number;
  draw: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
}

/** What a text was understood to mean. Where it can mean several things, each is a button. */
export function TextPreview<Value>({ readings, line, draw, onChoose }: Props<Value>) {
  const skipped = readings[0]?.skipped ?? [];
  return (
    <div class="text-preview">
      {readings.length > 1 && <Notice tone="warn">{t("text.fault.two_readings", { line })}</Notice>}
      {readings.map(({ value }, index) =>
        readings.length > 1 ? (
          <button key={index} type="button" class="button reading" onClick={() => onChoose(value)}>
            {draw(value)}
          </button>
        ) : (
          <div key={index} class="reading">
            {draw(value)}
          </div>
        ),
      )}
      {skipped.length > 0 && (
        <Notice tone="info">{t("text.skipped", skipped.length, { list: skipped.join(", ") })}</Notice>
      )}
    </div>
  );
}
