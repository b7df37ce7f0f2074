import { placesFor } from "../../blast/board.ts";
import { TRAY_SLOTS } from "../../blast/position.ts";
import { type ImageRect, middleX, middleY, readingOrder } from "../../grid/rect.ts";
import { keyOf, type Shape } from "../../grid/shape.ts";
import { networkOf } from "../network.ts";
import type { Picture } from "../picture.ts";
import type { TrayPiece, TrayReading } from "../reading.ts";
import { overlaps, shareIn } from "./box.ts";
import { type Candidate, candidatesIn } from "./candidates.ts";
import { FINDER, propose } from "./finder.ts";
import { JUDGE, type Judged, judge } from "./judge.ts";
import { lookalikesOf } from "./lookalikes.ts";
import { PIECE } from "./piece.ts";
import { type Known, sceneOf, searchAreaOf, type TrayScene, usualAreaOf } from "./scene.ts";
import { type FoundTray, hasSlotOutOfView, troubleWith } from "./troubles.ts";
import trained from "./weights.json" with { type: "json" };

/** The chance of being right that the pieces need together, and each free slot, before the tray is given as sure. */
const SURE = 0.8;
/** The chance of being used from which a faded piece is left out without asking. */
const SURELY_USED = 0.9;
const EVEN = 0.5;
/** The log odds from which a faded thing is plainly a piece, and worth a question. */
const PLAIN_ODDS = 3;
const MOST_ALTERNATIVES = 4;

const networks = {
  finder: networkOf(FINDER, trained.finder),
  piece: networkOf(PIECE, trained.piece),
  judges: trained.judges.map((packed) => networkOf(JUDGE, packed)),
};

/** The chance from which a piece under the board shows that the tray is there, and nowhere else. */
const FOUND = 0.95;

const isUnder = (board: ImageRect, box: ImageRect): boolean =>
  middleY(box) > board.y + board.height && Math.abs(middleX(box) - middleX(board)) < board.width / 2;

/** All that may be a piece of the tray. It hardly depends on which of the board's cells are filled. */
export function findPieces(scene: TrayScene): Candidate[] {
  const { tray, drawn } = scene.hints;
  const within = (area: ImageRect | null) => candidatesIn(scene, propose(scene, networks.finder, area), networks.piece);
  const usual = within(usualAreaOf(scene));
  if (judge(scene, usual, networks.judges).some(({ inTray, box }) => inTray > FOUND && isUnder(scene.boardRect, box)))
    return usual;
  return within(searchAreaOf(scene)).filter(({ box }) => !drawn || !tray || shareIn(box, tray) > EVEN);
}

/** What is known of the game counts for more than how faded a piece looks. */
function usedChance({ board, hints: { freshDeal, look } }: TrayScene, piece: Judged, shown: readonly Judged[]): number {
  const isWholeDeal = freshDeal && shown.length === TRAY_SLOTS && shown.some(({ used }) => used < EVEN);
  if (isWholeDeal || look?.trayDim === "live") return 0;
  if (look?.trayDim === "used" && piece.dim > EVEN) return 1;
  // A tray is dealt again once it is used up, so three faint pieces may as well be a faint game.
  if (!freshDeal && shown.length === TRAY_SLOTS && shown.every(({ dim }) => dim > EVEN))
    return Math.min(piece.used, EVEN);
  // Most games fade a piece that fits nowhere, and would be asked about on every such deal.
  return piece.used < EVEN && placesFor(board, piece.shape).length === 0 ? 0 : piece.used;
}

/**
 * Whether a reading is likelier to be right than its slot is to be free. A plain piece that may be used or not stays
 * too, so that the player is asked and the answer can be learned.
 */
const isWorthShowing = ({ inTray, exact, used, odds }: Judged): boolean =>
  odds > PLAIN_ODDS ? used <= SURELY_USED : exact * (1 - used) > 1 - inTray * (1 - used);

function chooseTray(scene: TrayScene, judged: readonly Judged[]): FoundTray {
  const isApart = ({ box }: Judged, from: readonly Judged[]) => !from.some((piece) => overlaps(piece.box, box));
  const inSlots: Judged[] = [];
  for (const piece of judged)
    if (piece.inTray > EVEN && inSlots.length < TRAY_SLOTS && isApart(piece, inSlots)) inSlots.push(piece);
  const told = inSlots.map((piece) => ({ ...piece, used: usedChance(scene, piece, inSlots) }));
  const [tray, used] = [told.filter(isWorthShowing), told.filter((piece) => piece.used > SURELY_USED)];
  const leftOut = [...told, ...judged.filter((piece) => isApart(piece, told))].filter((piece) =>
    isApart(piece, [...tray, ...used]),
  );
  return { tray: tray.sort((a, b) => readingOrder(a.box, b.box)), used, leftOut };
}

function alternativesTo(piece: Judged, judged: readonly Judged[]): Shape[] {
  const rivals = judged.filter((other) => overlaps(other.box, piece.box)).map(({ shape }) => shape);
  const byKey = new Map([...rivals, ...lookalikesOf(piece.shape)].map((shape) => [keyOf(shape), shape]));
  byKey.delete(keyOf(piece.shape));
  return [...byKey.values()].slice(0, MOST_ALTERNATIVES);
}

export function readTrayOf(scene: TrayScene, candidates: readonly Candidate[]): TrayReading {
  const judged = judge(scene, candidates, networks.judges);
  const found = chooseTray(scene, judged);
  const asRead = (piece: Judged): TrayPiece => ({
    shape: piece.shape,
    rect: piece.box,
    confidence: piece.exact * (1 - piece.used),
    alternatives: alternativesTo(piece, judged),
    dim: piece.dim > EVEN,
  });
  const pieces = found.tray.map(asRead);
  const trouble = troubleWith(scene, found);
  // That an edge may hide cells is said of the tray as a whole, so a piece is then judged by what shows of it.
  const wholeChanceOf = (index: number) => (trouble === "tray-cut-off" ? 1 - (found.tray[index]?.cut ?? 0) : 1);
  const doubtfulPieces = pieces.flatMap(({ confidence }, index) =>
    confidence < SURE * wholeChanceOf(index) ? index : [],
  );
  const hasFreeSlot = pieces.length < TRAY_SLOTS;
  const mayBeOthers = found.leftOut.some(({ inTray, used }) => inTray * (1 - used) > (hasFreeSlot ? 1 - SURE : EVEN));
  const allRight = pieces.reduce((chance, { confidence }) => chance * confidence, 1);
  const isShort = () => hasFreeSlot && (scene.hints.freshDeal || hasSlotOutOfView(scene, found));
  // A piece that fits nowhere is often faded too, and a plan that leaves it out may lose the game.
  const mayBeUnfit =
    !scene.hints.look?.trayDim && found.used.some(({ shape }) => placesFor(scene.board, shape).length === 0);
  const sure = !trouble && allRight >= SURE && !mayBeOthers && !mayBeUnfit && !isShort();
  return { pieces, doubtfulPieces, usedPieces: found.used.map(asRead), trouble, sure };
}

/** Finds the tray around a board that has been read, and reads its pieces. */
export function readTray(picture: Picture, known: Known): TrayReading {
  const scene = sceneOf(picture, known);
  return readTrayOf(scene, findPieces(scene));
}
