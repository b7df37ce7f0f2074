import { readPositions } from "../blast/notation.ts";
import { startOf } from "../blast/position.ts";
import { remarkOn } from "../coach/remark.ts";
import { openShortcutSettings, readBindings } from "../platform/commands.ts";
import type { Sender } from "../platform/messages.ts";
import { openPage, readPackaged } from "../platform/pages.ts";
import { isAlwaysShown, setAlwaysShown } from "../platform/sites.ts";
import { setBadge } from "../platform/tabs.ts";
import { t } from "../platform/text.ts";
import { textFault } from "../platform/text-fault.ts";
import { check } from "../protocol/check.ts";
import { type Replies, type Request, requestSchema } from "../protocol/messages.ts";
import { learnLook } from "../reader/look.ts";
import { learnTray } from "../reader/tray/learn.ts";
import { lazySolvers } from "../solver/solver.ts";
import { addSightings, openReview } from "./games.ts";
import { nudgeOverlay } from "./overlays.ts";
import { readFile } from "./picture-file.ts";
import { scanTab } from "./scan.ts";
import { recallTab, rememberTab } from "./tab-states.ts";

const solverFor = lazySolvers(readPackaged);

function tabOf({ tab }: Sender) {
  if (!tab) throw new Error("This request must come from a tab.");
  return tab;
}

type Op = Request["op"];
type Requests = { [Name in Op]: Extract<Request, { op: Name }> };

const HANDLERS: { [Name in Op]: (request: Requests[Name], sender: Sender) => Promise<Replies[Name]> } = {
  solve: async (request) => (await solverFor(request)).solve(request),
  insight: async (request) => (await solverFor(request)).insight(request),
  recall: (_, sender) => recallTab(tabOf(sender).id, sender.origin),
  scan: (request, sender) => scanTab(request, tabOf(sender)),
  learn: async ({ look, seen, truth }) =>
    learnTray(learnLook(look, seen.samples, truth.board), { ...seen, side: truth.board.length }, truth.pieces),
  async parse({ text, boxes }) {
    const read = readPositions(text, boxes);
    return read.ok ? read : { ok: false, fault: textFault(read.fault) };
  },
  bindings: readBindings,
  async always({ show }, { origin }) {
    if (show === undefined) return isAlwaysShown(origin);
    // In Firefox a message does not carry the click that a request for a permission needs.
    if (!show || !import.meta.env.FIREFOX) return setAlwaysShown(origin, show);
    await openPage("always", `#${origin}`);
    return false;
  },
  picture(request, sender) {
    if (!sender.isOwnPage) throw new Error("Only the popup may send a picture.");
    return readFile(request);
  },
  async remember({ state }, sender) {
    const { id } = tabOf(sender);
    await Promise.all([
      rememberTab(id, sender.origin, state),
      setBadge(id, state.shown && state.watching ? t("watch.badge") : ""),
    ]);
    return null;
  },
  async sighted(request, sender) {
    const record = await addSightings(request, tabOf(sender), sender.origin);
    return record && request.coached ? remarkOn(await solverFor(startOf(record.variant)), record) : null;
  },
  async review(_, sender) {
    await openReview(tabOf(sender));
    return null;
  },
  async open({ page }) {
    await (page === "shortcuts" ? openShortcutSettings() : openPage(page));
    return null;
  },
  async show({ tab, follow }, sender) {
    if (!sender.isOwnPage) throw new Error("Only the popup may show an overlay.");
    return { shown: await nudgeOverlay(tab, follow ? "solve" : "show") };
  },
};

const handle = <Name extends Op>(op: Name, request: Requests[Name], sender: Sender) => HANDLERS[op](request, sender);

export async function answerRequest(message: unknown, sender: Sender): Promise<unknown> {
  const request = check(requestSchema, message);
  if (!request.ok) throw new Error(request.error);
  return handle(request.value.op, request.value, sender);
}
