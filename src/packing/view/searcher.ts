import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Tally } from "../count.ts";
import { startGame } from "../game.ts";
import { faultOf, type Placement, type PuzzleFault } from "../puzzle.ts";
import type { Answer } from "../solve.ts";
import { formatGame } from "../text/game.ts";
import type { Desk } from "./desk.ts";
import { type Progress, startWorker } from "./jobs.ts";

const FRAME_MS = 70;

export type Search =
  | { readonly kind: "idle" }
  | { readonly kind: "refused"; readonly fault: PuzzleFault }
  | { readonly kind: "solving"; readonly watched: boolean }
  | { readonly kind: "counting"; readonly count: number }
  | { readonly kind: "answered"; readonly answer: Answer }
  | { readonly kind: "counted"; readonly tally: Tally }
  | { readonly kind: "cancelled" | "failed" };

/** Solves and counts the draft. Any change to the draft ends the search and clears its answer. */
export interface Searcher {
  readonly search: ReadonlySignal<Search>;
  /** The best fill so far, a step of a watched search, or the solution. */
  readonly shown: ReadonlySignal<readonly Placement[]>;
  /** How much of the time limit is used, from 0 to 1. */
  readonly spent: ReadonlySignal<number>;
  start(kind: "solve" | "count"): Promise<void>;
  /** Drops the steps that have not been shown, and shows no more. */
  skip(): void;
  cancel(): void;
  /** Says why an edit was not made. */
  refuse(fault: PuzzleFault): void;
}

function shownBy(answer: Answer): readonly Placement[] {
  if (answer.status === "impossible") return [];
  return answer.status === "solved" ? answer.placements : answer.partial;
}

export function startSearcher(desk: Desk, until: AbortSignal): Searcher {
  const run = startWorker(until);
  const search = signal<Search>({ kind: "idle" });
  const shown = signal<readonly Placement[]>([]);
  const spent = signal(0);
  let running = new AbortController();
  let frames: (readonly Placement[])[] = [];
  let best: readonly Placement[] = [];
  const isWatched = () => search.value.kind === "solving" && search.value.watched;

  function settle(next: Search, placed: readonly Placement[]) {
    running.abort();
    frames = [];
    search.value = next;
    shown.value = placed;
  }

  const refuse = (fault: PuzzleFault) => settle({ kind: "refused", fault }, []);

  function onProgress(progress: Progress) {
    if (progress.kind === "count") search.value = { kind: "counting", count: progress.count };
    else if (progress.kind === "partial") best = progress.placed;
    else if (isWatched()) frames.push(progress.placed);
    if (progress.kind === "partial" && !isWatched()) shown.value = best;
  }

  async function start(kind: "solve" | "count") {
    const { draft: puzzle, limitSeconds, watchesSearch: watched } = desk.saved.current.value;
    const fault = faultOf(puzzle);
    if (fault) return refuse(fault);
    settle(kind === "solve" ? { kind: "solving", watched } : { kind: "counting", count: 0 }, []);
    [running, best, spent.value] = [new AbortController(), [], 0];
    const { signal: mine } = running;
    const [limitMs, started] = [limitSeconds * 1000, performance.now()];

    let finish: (() => void) | undefined;
    const timer = setInterval(() => {
      const frame = frames.shift();
      if (frame) shown.value = frame;
      else finish?.();
      if (!finish) spent.value = Math.min(1, (performance.now() - started) / limitMs);
    }, FRAME_MS);
    mine.addEventListener("abort", () => clearInterval(timer));

    const outcome = await run({ kind, puzzle, limitMs, watched }, mine, onProgress);
    if (mine.aborted) return;
    const result = outcome.kind === "answered" ? outcome.answer : null;
    finish = () => {
      if (result?.kind === "solve") settle({ kind: "answered", answer: result.answer }, shownBy(result.answer));
      else settle(result?.kind === "count" ? { kind: "counted", tally: result.tally } : { kind: "failed" }, []);
    };
    if (frames.length === 0) finish();
  }

  // By its text, as storage echoes each change back as a new object.
  const draftText = computed(() => formatGame(startGame(desk.draft.current.value)));
  const unsubscribe = draftText.subscribe(() => settle({ kind: "idle" }, []));
  until.addEventListener("abort", () => {
    unsubscribe();
    running.abort();
  });

  return {
    search,
    shown,
    spent,
    start,
    refuse,
    skip() {
      frames = [];
      search.value = { kind: "solving", watched: false };
      shown.value = best;
    },
    cancel() {
      const now = search.value;
      settle(
        now.kind === "counting"
          ? { kind: "counted", tally: { count: now.count, exact: false } }
          : { kind: "cancelled" },
        best,
      );
    },
  };
}
