// One level of the duel's AI against a rival: games won, and time a move.
import { parseArgs } from "node:util";
import { loadAi } from "../../src/duel/ai/ai.ts";
import { SEARCHES } from "../../src/duel/ai/searches.ts";
import { type Position, winnerOf } from "../../src/duel/game.ts";
import { readFromSource } from "../kernel/files.ts";
import { wholeOption } from "../scripts.ts";
import { type Contestant, playOut, searching, wary } from "./duel/match.ts";

/** The weights are tuned on games below this number. */
const FIRST_GAME = 1_000_000;
const MINIMAX_DEPTH = 3;

const { kernel } = await loadAi(readFromSource);
const CONTESTANTS: Readonly<Record<string, Contestant>> = {
  easy: searching(kernel, SEARCHES.easy),
  classic: searching(kernel, SEARCHES.classic),
  hard: searching(kernel, SEARCHES.hard),
  wary: wary(kernel),
  // Hard's weights against a flawless rival: it makes none of the slips that Hard hopes for.
  minimax: searching(kernel, (position) => ({ ...SEARCHES.hard(position), haste: 0, depth: MINIMAX_DEPTH, lines: 1 })),
};

function contestant(option: string, name: string): Contestant {
  const found = Object.hasOwn(CONTESTANTS, name) && CONTESTANTS[name];
  if (found) return found;
  console.error(`--${option} must be one of ${Object.keys(CONTESTANTS).join(", ")}.`);
  process.exit(2);
}

const { values } = parseArgs({
  options: {
    level: { type: "string", default: "hard" },
    against: { type: "string", default: "wary" },
    games: { type: "string" },
  },
});
const games = wholeOption("games", values.games, 1, 100_000) ?? 100;
const [measured, player] = [contestant("level", values.level), contestant("against", values.against)];

const times: number[] = [];
function ai(position: Position) {
  const start = performance.now();
  const pose = measured(position);
  times.push(performance.now() - start);
  return pose;
}

const winners = Array.from({ length: games }, (_, index) => winnerOf(playOut(FIRST_GAME + index, { ai, player })));
const count = (winner: string) => winners.filter((found) => found === winner).length;
times.sort((a, b) => a - b);
const ms = (share: number) => Number(times[Math.floor(share * (times.length - 1))]?.toFixed(1));
console.table({
  [`${values.level} against ${values.against}`]: {
    won: count("ai"),
    drawn: count("draw"),
    lost: count("player"),
    "median ms": ms(0.5),
    "p95 ms": ms(0.95),
  },
});
