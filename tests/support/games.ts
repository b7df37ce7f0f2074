import { expect, type Frame, type Page } from "@playwright/test";
import { type Board, fits } from "../../src/blast/board.ts";
import type { Move } from "../../src/blast/plan.ts";
import type { Tray } from "../../src/blast/position.ts";
import { type CssRect, scaleRect } from "../../src/grid/rect.ts";
import { heightOf, sameRows, shapeOf, widthOf } from "../../src/grid/shape.ts";
import type { Server } from "./server.ts";

// Plays the games of tests/fixtures/pages/games with the real mouse. Their table.js lists the options.

/** From the game itself, never from the extension. Rectangles are in the top page's viewport. */
export interface GameState {
  readonly seed: number;
  readonly board: Board;
  readonly pieces: Tray;
  readonly boardRect: CssRect;
  readonly pieceRects: readonly (CssRect | null)[];
  /** Cells from the pointer up to the middle of a held piece. */
  readonly lift: number;
  /** Pieces are carried between two clicks, and not dragged. */
  readonly clicks: boolean;
  readonly moves: number;
  readonly over: boolean;
  /** By `Date.now()`: when the last move's animations end. */
  readonly settledAt: number;
}

export interface Game {
  readonly page: Page;
  readonly frame: Frame;
  /** Where its advice is shown, if not in the overlay. */
  readonly advisor?: { readonly page: Page; advice(): Promise<Advice> };
}

/**
 * Where a game runs: as the whole page, or in a frame from another site.
 * `portal` has hostile styles. `busy-portal` has an 836×470 frame beside an animated advert.
 * `phone` has a phone's frame and status bar.
 */
export type Host = "page" | "portal" | "busy-portal" | "phone";

export function gameUrl(server: Server, kind: "dom" | "canvas", options: Record<string, string>, host: Host): string {
  const path = `games/${kind}.html?${new URLSearchParams(options)}`;
  return server.url(host === "page" ? path : `${host}.html?game=${encodeURIComponent(server.otherUrl(path))}`);
}

export async function openGame(
  page: Page,
  server: Server,
  kind: "dom" | "canvas",
  options: Record<string, string> = {},
  host: Host = kind === "dom" ? "page" : "portal",
): Promise<Game> {
  await page.goto(gameUrl(server, kind, options, host));
  await expect.poll(() => page.frames().some((frame) => frame.url().includes("games/"))).toBe(true);
  const game = { page, frame: page.frames().at(-1) ?? page.mainFrame() };
  await stateOf(game);
  return game;
}

/** Waits for a game that is loading. */
export async function stateOf({ page, frame }: Game): Promise<GameState> {
  const text = await frame.waitForFunction("window.gameState && JSON.stringify(gameState())");
  const state: GameState & { innerWidth: number } = JSON.parse(String(await text.jsonValue()));
  await text.dispose();
  const outer = frame === page.mainFrame() ? null : await page.locator("iframe").boundingBox();
  return outer ? inFrame(state, outer) : state;
}

/** A framed game's state, with its rectangles in the viewport of the page around it. */
export function inFrame(state: GameState & { innerWidth: number }, outer: CssRect): GameState {
  const onPage = (rect: CssRect): CssRect => {
    const scaled = scaleRect<"css">(rect, outer.width / state.innerWidth);
    return { ...scaled, x: scaled.x + outer.x, y: scaled.y + outer.y };
  };
  return {
    ...state,
    boardRect: onPage(state.boardRect),
    pieceRects: state.pieceRects.map((rect) => rect && onPage(rect)),
  };
}

/** Where the pointer takes a piece, and where it lets go. */
export function pathOf({ board, pieces, pieceRects, boardRect, lift }: GameState, { piece, row, col }: Move) {
  const [shape, from] = [pieces[piece], pieceRects[piece]];
  if (!shape || !from) throw new Error(`Slot ${piece} is empty.`);
  const cell = boardRect.width / board.length;
  // A hand is never exact.
  const [x, y] = [col + widthOf(shape) / 2 + 0.2, row + heightOf(shape) / 2 + lift - 0.25];
  return {
    from: { x: from.x + from.width / 2, y: from.y + from.height / 2 },
    to: { x: boardRect.x + x * cell, y: boardRect.y + y * cell },
  };
}

/** Carries a piece over its place, and keeps hold of it. */
export async function holdPiece(game: Game, move: Move, known?: GameState): Promise<void> {
  const state = known ?? (await stateOf(game));
  const { from, to } = pathOf(state, move);
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  if (state.clicks) await game.page.mouse.up();
  await game.page.mouse.move(to.x, to.y, { steps: 2 });
}

export async function letGo(game: Game): Promise<void> {
  if ((await stateOf(game)).clicks) await game.page.mouse.down();
  await game.page.mouse.up();
}

/** Fails unless the game takes the move. The piece hovers for `hoverMs` before it is let go. */
export async function playPiece(game: Game, move: Move, hoverMs = 0): Promise<void> {
  const { moves } = await stateOf(game);
  await holdPiece(game, move);
  await game.page.waitForTimeout(hoverMs);
  await letGo(game);
  await expect.poll(async () => (await stateOf(game)).moves, "the game takes the move").toBe(moves + 1);
}

/** The boxes of the first ghost's cells, and of the mark on the tray. */
export interface Advice {
  readonly cells: readonly CssRect[];
  readonly mark: CssRect | null;
}

/** Runs in the page. */
export function readAdvice(): Advice {
  const root = document.querySelector("ghostgrid-overlay")?.shadowRoot;
  const boxes = (selector: string): CssRect[] =>
    [...(root?.querySelectorAll(selector) ?? [])].map((one) => one.getBoundingClientRect().toJSON());
  return { cells: boxes('[data-ghost-step="1"]'), mark: boxes("[data-ghost-piece]")[0] ?? null };
}

export const adviceOn = (page: Page): Promise<Advice> => page.evaluate(readAdvice);

/** How far, in cells, a ghost or the middle of a mark may be out of line. */
const SLACK = 0.25;

/** The move that a player would take the advice for, or what is wrong with it. */
export function judge({ cells, mark }: Advice, { board, pieces, boardRect, pieceRects }: GameState): Move | string {
  if (cells.length === 0 || !mark) return "no ghost, or no mark on the tray";
  const pitch = boardRect.width / board.length;
  const exact = cells.map(({ x, y }) => ({ row: (y - boardRect.y) / pitch, col: (x - boardRect.x) / pitch }));
  const isAstray = (index: number) => Math.abs(index - Math.round(index)) > SLACK;
  if (exact.some(({ row, col }) => isAstray(row) || isAstray(col))) return "the ghost is out of line with the board";
  const covered = exact.map(({ row, col }) => ({ row: Math.round(row) + 0, col: Math.round(col) + 0 }));
  const offMark = ({ x, y, width, height }: CssRect) =>
    Math.hypot(x + width / 2 - mark.x - mark.width / 2, y + height / 2 - mark.y - mark.height / 2);
  const piece = pieceRects.findIndex((rect) => rect !== null && offMark(rect) < SLACK * pitch);
  const shape = pieces[piece];
  if (!shape) return "the mark is on no piece";
  if (!sameRows(shape, shapeOf(covered))) return "the ghost is not the marked piece";
  const at = { row: Math.min(...covered.map(({ row }) => row)), col: Math.min(...covered.map(({ col }) => col)) };
  return fits(board, shape, at) ? { piece, ...at } : "the ghost lies on a block";
}
