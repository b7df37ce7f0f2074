import { Copy, FileText } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.ts";
import { Notice } from "../../ui/controls.tsx";
import { TextPreview } from "../../ui/text-preview.tsx";
import { useCopied } from "../../ui/use-copied.ts";
import type { Game } from "../game.ts";
import { areaOf, openArea } from "../puzzle.ts";
import { formatGame, readGames } from "../text/game.ts";
import { BoardArt, LaidPiece } from "./board-art.tsx";
import { Button } from "./controls.tsx";
import { lookOf, PieceArt } from "./piece-art.tsx";
import { faultText, puzzleName, rulesText, shapeText } from "./wording.ts";

interface Props {
  game: Game;
  onImport: (game: Game) => void;
}

function GamePreview({ game: { puzzle, placed } }: { game: Game }) {
  const area = t("pack.pieces.area", { area: areaOf(puzzle.pieces), open: openArea(puzzle.board) });
  return (
    <>
      <BoardArt puzzle={puzzle}>
        {placed.map((placement) => (
          <LaidPiece key={placement.piece} puzzle={puzzle} placement={placement} />
        ))}
      </BoardArt>
      <div class="pack-understood">
        <b>{t("pack.text.preview", { puzzle: puzzleName(puzzle), area })}</b>
        <span class="muted">{rulesText(puzzle.rules)}</span>
        <div>
          {puzzle.pieces.map(({ shape }, index) => (
            <span key={index} role="img" aria-label={shapeText(shape)}>
              <PieceArt shape={shape} look={{ ...lookOf(puzzle, index), label: undefined }} />
            </span>
          ))}
        </div>
      </div>
    </>
  );
}

/** The text is selected, so that one key copies it or pastes over it. */
function TextForm({ game, onImport, onClose }: Props & { onClose: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => formatGame(game));
  const [copied, noteCopied] = useCopied(text);
  const [uncopied, setUncopied] = useState<string | null>(null);
  const read = useMemo(() => readGames(text, game.puzzle.rules), [text, game]);
  const only = read.ok && read.readings.length === 1 ? read.readings[0].value : null;
  useLayoutEffect(() => {
    field.current?.closest("dialog")?.showModal();
    field.current?.select();
    field.current?.scrollTo(0, 0);
  }, []);

  function use(chosen: Game) {
    // The game's own text changes nothing, and so keeps the known solution.
    if (formatGame(chosen) !== formatGame(game)) onImport(chosen);
    onClose();
  }
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => {
        setUncopied(null);
        noteCopied();
      },
      () => setUncopied(text),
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
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {read.ok ? (
        <TextPreview {...read} draw={(one) => <GamePreview game={one} />} onChoose={use} />
      ) : (
        <Notice tone="bad">{faultText(read.fault)}</Notice>
      )}
      {uncopied === text && <Notice tone="bad">{t("pack.text.copyFailed")}</Notice>}
      <div class="pack-row">
        <Button icon={Copy} onClick={copy}>
          {copied ? t("pack.text.copied") : t("pack.text.copy")}
        </Button>
        <span class="pack-spacer" />
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button primary disabled={!only} onClick={() => only && use(only)}>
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
