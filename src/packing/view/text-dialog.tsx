import { Copy, FileText } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Notice } from "../../ui/controls.tsx";
import type { Game } from "../game.ts";
import { formatGame, parseGame } from "../text/game.ts";
import { Button } from "./controls.tsx";
import { faultText } from "./wording.ts";

interface Props {
  game: Game;
  onImport: (game: Game) => void;
}

/** The text is selected, so that one key copies it or pastes over it. */
function TextForm({ game, onImport, onClose }: Props & { onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => formatGame(game));
  const [fault, setFault] = useState<string | null>(null);
  const [copied, setCopied] = useState(false);
  useLayoutEffect(() => {
    field.current?.closest("dialog")?.showModal();
    field.current?.select();
    field.current?.scrollTo(0, 0);
  }, []);

  function use() {
    const parsed = parseGame(text, game.puzzle.rules);
    if (!parsed.ok) return setFault(faultText(parsed.fault));
    // The game's own text changes nothing, and so keeps the known solution.
    if (formatGame(parsed.game) !== formatGame(game)) onImport(parsed.game);
    onClose();
  }
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => setFault(t("pack.text.copyFailed")),
    );

  return (
    <>
      <h2 id="pack-text-title">{t("pack.text.title")}</h2>
      <p class="muted">{t("pack.text.help")}</p>
      <textarea
        ref={field}
        aria-labelledby="pack-text-title"
        spellcheck={false}
        wrap="off"
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setCopied(false);
        }}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
      <div class="pack-row">
        <Button icon={Copy} onClick={copy}>
          {copied ? t("pack.text.copied") : t("pack.text.copy")}
        </Button>
        <span class="pack-spacer" />
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button primary onClick={use}>
          {t("pack.text.use")}
        </Button>
      </div>
    </>
  );
}

export function TextDialog(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileText} onClick={() => setOpen(true)}>
        {t("pack.text.open")}
      </Button>
      <dialog ref={dialog} class="card pack-dialog" aria-labelledby="pack-text-title" onClose={() => setOpen(false)}>
        {open && <TextForm {...props} onClose={() => dialog.current?.close()} />}
      </dialog>
    </>
  );
}
