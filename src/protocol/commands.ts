import * as v from "valibot";

export const COMMANDS = ["toggle", "solve", "next"] as const;
export type Command = (typeof COMMANDS)[number];

/** Each command's keys as the browser reports them; "" when it has none. */
export type Bindings = Record<Command, string>;

/**
 * From the background to one tab's overlay. `show` also takes focus, `appear` does not,
 * and `ping` only asks whether there is an overlay.
 */
export const nudgeSchema = v.object({ nudge: v.picklist([...COMMANDS, "show", "appear", "ping"]) });
export type Nudge = v.InferOutput<typeof nudgeSchema>["nudge"];
