import type { Devtools } from "./devtools.ts";

export interface Thrown {
  readonly text: string;
  readonly exception?: { readonly description?: string };
}

interface Attached {
  readonly sessionId: string;
  readonly targetInfo: { readonly targetId: string };
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const SURFACES = ["page", "iframe", "worker", "service_worker", "other"].map((type) => ({ type }));

export const describeThrown = ({ text, exception }: Thrown): string => exception?.description ?? text;

export function leavesMachine(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^(http|ws)s?:$/.test(url.protocol) && !LOOPBACK.includes(url.hostname);
}

/** Collects console errors, uncaught errors and outside requests from every page, frame, popup and worker. */
export async function watchProblems(devtools: Devtools): Promise<string[]> {
  const problems: string[] = [];
  const watched = new Set<string>();
  const autoAttach = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true, filter: SURFACES };
  const onRequest = (url: string) => leavesMachine(url) && problems.push(`Outside request: ${url}`);

  devtools.on<Attached>("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
    if (watched.has(targetInfo.targetId)) return;
    watched.add(targetInfo.targetId);
    // Runtime and Log replay what came before. A target may be gone by the time these arrive.
    void Promise.allSettled([
      ...["Runtime", "Log", "Network"].map((domain) => devtools.send(`${domain}.enable`, {}, sessionId)),
      devtools.send(
        "Target.setAutoAttach",
        { ...autoAttach, filter: [{ type: "iframe" }, { type: "worker" }] },
        sessionId,
      ),
    ]);
  });
  devtools.on<{ type: string; args: { value?: unknown; description?: string }[] }>(
    "Runtime.consoleAPICalled",
    ({ type, args }) => {
      if (type !== "error" && type !== "assert") return;
      problems.push(`Console error: ${args.map((arg) => arg.description ?? arg.value).join(" ")}`);
    },
  );
  devtools.on<{ exceptionDetails: Thrown }>("Runtime.exceptionThrown", ({ exceptionDetails }) =>
    problems.push(`Uncaught error: ${describeThrown(exceptionDetails)}`),
  );
  devtools.on<{ entry: { level: string; text: string; url?: string } }>("Log.entryAdded", ({ entry }) => {
    if (entry.level === "error") problems.push(`Browser error: ${entry.text} ${entry.url ?? ""}`);
  });
  devtools.on<{ request: { url: string } }>("Network.requestWillBeSent", ({ request }) => onRequest(request.url));
  devtools.on<{ url: string }>("Network.webSocketCreated", ({ url }) => onRequest(url));

  await devtools.send("Target.setAutoAttach", autoAttach);
  return problems;
}
