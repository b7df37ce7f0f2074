// A state and the events that followed it. Replayed, they give the very same states, so a fault can become a test.
import type { Event } from "./events.ts";
import type { State } from "./state.ts";
import { step } from "./step.ts";

export interface Trace {
  readonly format: "ghostgrid-trace";
  readonly version: 1;
  readonly start: State;
  readonly events: readonly Event[];
}

/** A trace keeps between one and two times this many events: several moves of quick play. */
const KEPT_EVENTS = 150;

export function createRecorder(first: State) {
  let earlier: { start: State; events: Event[] } = { start: first, events: [] };
  let latest: typeof earlier = { start: first, events: [] };
  return {
    /** `after` is the state that the event led to. */
    note(event: Event, after: State): void {
      latest.events.push(event);
      if (latest.events.length >= KEPT_EVENTS) [earlier, latest] = [latest, { start: after, events: [] }];
    },
    trace: (): Trace => ({
      format: "ghostgrid-trace",
      version: 1,
      start: earlier.start,
      events: [...earlier.events, ...latest.events],
    }),
  };
}

/** The state after each event. */
export function replay({ start, events }: Pick<Trace, "start" | "events">): State[] {
  let state = start;
  return events.map((event) => {
    [state] = step(state, event);
    return state;
  });
}
