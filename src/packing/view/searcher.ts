import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Tally } from "../count.ts";
import type { Reason } from "../obstacles.ts";
import { faultOf, type Placement, type PuzzleFault } from "../puzzle.ts";
import type { Remedy } from "../remedy.ts";
import { type Job, type Progress, type Result, startWorker } from "./jobs.ts";
import { type Findings, puzzleText, type Store } from "./store.ts";

const FRAME_MS = 70;
/** Nobody asked for this search, so it is short whatever the time limit is. */
const REMEDY_MS = 6000;

export type Search =
  | { readonly kind: "idle" | "solved" | "unknown" | "cancelled" | "failed" }
  | { readonly kind: "refused"; readonly fault: PuzzleFault }
  | { readonly kind: "solving"; readonly watched: boolean }
  | { readonly kind: "impossible"; readonly reason: Reason }
  | { readonly kind: "counting"; readonly count: number }
  | { readonly kind: "counted"; readonly tally: Tally }
  /** The search for one more solution, and its ends without one. */
  | { readonly kind: "finding-next" | "no-next" | "next-unknown" };

/** Solves and counts the draft. Any change to the draft ends the search. */
export interface Searcher {
  readonly search: ReadonlySignal<Search>;
  readonly isBusy: ReadonlySignal<boolean>;
  /** Null unless one of their solutions is on show. */
  readonly findings: ReadonlySignal<Findings | null>;
  /** The best fill so far, a step of a watched search, or a solution. */
  readonly shown: ReadonlySignal<readonly Placement[]>;
  /** The rules that would make an impossible draft solvable. They are found after the answer. */
  readonly remedy: ReadonlySignal<Remedy | null>;
  /** How much of the time limit is used, from 0 to 1. */
  readonly spent: ReadonlySignal<number>;
  solve(): Promise<void>;
  count(): Promise<void>;
  /** Shows the solution with this index, and searches for it if it is the first beyond those found. */
  showSolution(index: number): Promise<void>;
  /** Drops the steps that have not been shown, and shows no more. */
  skip(): void;
  cancel(): void;
  /** Takes the pieces off the board, so that it can be painted. */
  hide(): void;
  /** Says why an edit was not made. */
  refuse(fault: PuzzleFault): void;
}

export function startSearcher(store: Store, until: AbortSignal): Searcher {
  const run = startWorker(until);
  const search = signal<Search>({ kind: "idle" });
  const partial = signal<readonly Placement[]>([]);
  const showsSolution = signal(false);
  const remedy = signal<Remedy | null>(null);
  const spent = signal(0);
  let running = new AbortController();
  let frames: (readonly Placement[])[] = [];
  let best: readonly Placement[] = [];
  const isWatched = () => search.value.kind === "solving" && search.value.watched;

  const draftText = computed(() => puzzleText(store.draft.current.value));
  const known = computed((): Findings => {
    const latest = store.findings.value;
    if (latest?.puzzleText === draftText.value) return latest;
    return { puzzleText: draftText.value, solutions: [], index: 0, tally: null };
  });
  function learn(changes: Partial<Findings>) {
    store.findings.value = { ...known.value, ...changes };
  }

  /** Ends whatever is running. */
  function enter(next: Search) {
    running.abort();
    running = new AbortController();
    frames = [];
    batch(() => {
      search.value = next;
      remedy.value = null;
    });
  }

  function clearBoard(next: Search) {
    batch(() => {
      enter(next);
      partial.value = [];
      showsSolution.value = false;
    });
  }

  function showAt(index: number, solutions = known.value.solutions) {
    batch(() => {
      enter({ kind: "solved" });
      learn({ solutions, index });
      showsSolution.value = true;
    });
  }

  function endCount(tally: Tally) {
    if (!known.value.tally?.exact) learn({ tally });
    enter({ kind: "counted", tally: known.value.tally ?? tally });
  }

  function onProgress(progress: Progress) {
    if (progress.kind === "count") search.value = { kind: "counting", count: progress.count };
    else if (progress.kind === "partial") best = progress.placed;
    else if (isWatched()) frames.push(progress.placed);
    if (progress.kind === "partial" && !isWatched()) partial.value = best;
  }

  /** The job's result once all its steps have been shown. Null if it failed, or something else has started since. */
  async function resultOf(job: Job & { limitMs: number }): Promise<Result | null> {
    const { signal: mine } = running;
    const started = performance.now();
    const played = Promise.withResolvers<void>();
    let isAnswered = false;
    spent.value = 0;
    const timer = setInterval(() => {
      const frame = frames.shift();
      if (frame) partial.value = frame;
      else if (isAnswered) played.resolve();
      if (!isAnswered) spent.value = Math.min(1, (performance.now() - started) / job.limitMs);
    }, FRAME_MS);
    mine.addEventListener("abort", () => clearInterval(timer));

    const outcome = await run(job, mine, onProgress);
    isAnswered = true;
    if (frames.length > 0) await played.promise;
    if (mine.aborted) return null;
    if (outcome.kind === "answered") return outcome.answer;
    enter({ kind: "failed" });
    return null;
  }

  /** What every job needs. Null, with the cause on show, while the draft is no puzzle. */
  function request() {
    const { draft: puzzle, limitSeconds } = store.saved.current.value;
    const fault = faultOf(puzzle);
    if (fault) enter({ kind: "refused", fault });
    return fault ? null : { puzzle, limitMs: limitSeconds * 1000 };
  }

  async function findRemedy() {
    const { signal: mine } = running;
    const outcome = await run({ kind: "remedy", puzzle: store.draft.current.value, limitMs: REMEDY_MS }, mine);
    if (!mine.aborted && outcome.kind === "answered" && outcome.answer.kind === "remedy")
      remedy.value = outcome.answer.remedy;
  }

  async function solve() {
    const asked = request();
    if (!asked) return;
    const watched = store.saved.current.value.watchesSearch;
    clearBoard({ kind: "solving", watched });
    best = [];
    const result = await resultOf({ kind: "solve", ...asked, watched });
    if (result?.kind !== "solve") return;
    const { answer } = result;
    if (answer.status === "solved") return showAt(0, [answer.placements]);
    if (answer.status === "unknown") {
      partial.value = answer.partial;
      return enter({ kind: "unknown" });
    }
    clearBoard({ kind: "impossible", reason: answer.reason });
    await findRemedy();
  }

  async function count() {
    const asked = request();
    if (!asked) return;
    enter({ kind: "counting", count: 0 });
    const result = await resultOf({ kind: "count", ...asked });
    if (result?.kind !== "count") return;
    endCount(result.tally);
    if (result.tally.exact && result.tally.count === 0) await findRemedy();
  }

  async function showSolution(index: number) {
    const { solutions } = known.value;
    if (index < solutions.length) return showAt(index);
    // Starting again would throw away the search that is under way.
    const asked = search.value.kind !== "finding-next" && request();
    if (!asked) return;
    enter({ kind: "finding-next" });
    const result = await resultOf({ kind: "next", ...asked, known: solutions });
    if (result?.kind !== "solve") return;
    const { answer } = result;
    if (answer.status === "solved") return showAt(solutions.length, [...solutions, answer.placements]);
    if (answer.status === "impossible") learn({ tally: { count: solutions.length, exact: true } });
    enter({ kind: answer.status === "impossible" ? "no-next" : "next-unknown" });
  }

  const unsubscribe = draftText.subscribe(() => {
    const { solutions, index } = known.peek();
    clearBoard({ kind: "idle" });
    if (solutions.length > 0) showAt(index);
  });
  until.addEventListener("abort", () => {
    unsubscribe();
    running.abort();
  });

  const findings = computed(() => (showsSolution.value ? known.value : null));
  return {
    search,
    isBusy: computed(() => ["solving", "counting", "finding-next"].includes(search.value.kind)),
    findings,
    shown: computed(() => findings.value?.solutions[findings.value.index] ?? partial.value),
    remedy,
    spent,
    solve,
    count,
    showSolution,
    hide: () => clearBoard({ kind: "idle" }),
    refuse: (fault) => enter({ kind: "refused", fault }),
    skip() {
      frames = [];
      search.value = { kind: "solving", watched: false };
      partial.value = best;
    },
    cancel() {
      const now = search.value;
      if (now.kind === "counting") return endCount({ count: now.count, exact: false });
      if (now.kind === "finding-next") return enter({ kind: "solved" });
      partial.value = best;
      enter({ kind: "cancelled" });
    },
  };
}
