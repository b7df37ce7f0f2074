import { Download, Upload } from "lucide";
import { useRef, useState } from "preact/hooks";
import { readEverything, writeRecords } from "../platform/storage.ts";
import { t } from "../platform/text.ts";
import { Notice, type Tone } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { Icon } from "../ui/icon.tsx";
import { readWith } from "../ui/read-file.ts";
import { type BackupFault, formatBackup, MAX_BACKUP_BYTES, parseBackup } from "./backup.ts";

interface Outcome {
  readonly tone: Tone;
  readonly text: string;
}

function faultText(fault: BackupFault): string {
  if (fault.kind === "damagedRecord") return t("options.backup.damagedRecord", fault);
  if (fault.kind === "newerRecord") return t("options.backup.newerRecord", fault);
  return t(`options.backup.${fault.kind}`);
}

const refusal = (cause: string): Outcome => ({ tone: "bad", text: `${cause} ${t("options.backup.unchanged")}` });

async function importFile(file: File): Promise<Outcome> {
  if (file.size > MAX_BACKUP_BYTES) return refusal(faultText({ kind: "tooLarge" }));
  const text = await readWith("readAsText", file);
  if (text === null) return refusal(t("options.backup.unreadable"));
  try {
    const parsed = parseBackup(text, await readEverything());
    if (!parsed.ok) return refusal(faultText(parsed.fault));
    await writeRecords(parsed.records);
    return { tone: "good", text: t("options.backup.imported", Object.keys(parsed.records).length) };
  } catch {
    return refusal(t("options.backup.unwritable"));
  }
}

export function BackupSection() {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function exportFile() {
    setOutcome(null);
    download("ghostgrid.json", formatBackup(await readEverything(), Date.now()));
  }

  async function importPicked(input: HTMLInputElement) {
    setOutcome(null);
    const file = input.files?.[0];
    if (file) setOutcome(await importFile(file));
    input.value = "";
  }

  return (
    <>
      <p class="muted">{t("options.backup.intro")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={exportFile}>
          <Icon of={Download} />
          {t("options.backup.export")}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon of={Upload} />
          {t("options.backup.import")}
        </button>
        <input ref={picker} type="file" accept=".json" hidden onChange={(event) => importPicked(event.currentTarget)} />
      </div>
      {outcome && (
        <Notice tone={outcome.tone} onDismiss={() => setOutcome(null)}>
          {outcome.text}
        </Notice>
      )}
    </>
  );
}
