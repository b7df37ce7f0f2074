import { heightOf, widthOf } from "../../grid/shape.ts";
import { t } from "../../platform/text.ts";
import { Segmented } from "../../ui/controls.tsx";
import { type Edit, resized } from "../edit.ts";
import { type Puzzle, RULES } from "../puzzle.ts";
import { RuleSwitches } from "./controls.tsx";

const PRESETS = [10, 12, 15];

export interface DraftProps {
  puzzle: Puzzle;
  onEdit: (edit: Edit) => void;
}

function SideField({ label, value, onChange }: { label: string; value: number; onChange: (value: number) => void }) {
  return (
    <label class="pack-field">
      {label}
      <input
        type="number"
        min={1}
        value={value}
        onChange={({ currentTarget: field }) => {
          const typed = Math.floor(field.valueAsNumber) || 0;
          // A size that is refused must not stay in the field.
          field.valueAsNumber = value;
          onChange(typed);
        }}
      />
    </label>
  );
}

export function BoardForm({ puzzle, onEdit }: DraftProps) {
  const [height, width] = [heightOf(puzzle.board), widthOf(puzzle.board)];
  return (
    <section class="card">
      <h2>{t("pack.board.title")}</h2>
      <Segmented
        label={t("pack.board.presets")}
        options={PRESETS.map((value) => ({ value, label: `${value}×${value}` }))}
        value={height === width ? width : 0}
        onChange={(size) => onEdit(resized(puzzle, size, size))}
      />
      <div class="pack-pairs">
        <SideField
          label={t("pack.board.rows")}
          value={height}
          onChange={(rows) => onEdit(resized(puzzle, rows, width))}
        />
        <SideField
          label={t("pack.board.columns")}
          value={width}
          onChange={(columns) => onEdit(resized(puzzle, height, columns))}
        />
      </div>
      <RuleSwitches
        offered={RULES}
        rules={puzzle.rules}
        onChange={(rules) => onEdit({ ok: true, puzzle: { ...puzzle, rules } })}
      />
    </section>
  );
}
