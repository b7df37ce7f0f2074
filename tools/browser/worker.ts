import type { Devtools } from "./devtools.ts";
import { codeBytesIn } from "./heap.ts";
import { describeThrown, type Thrown } from "./problems.ts";
import { waitFor } from "./wait.ts";

export interface WorkerControl {
  /** Runs `work` in the service worker, waking it if need be. The argument and the result travel as JSON. */
  evaluate<Result, Arg = undefined>(work: (arg: Arg) => Result | Promise<Result>, arg?: Arg): Promise<Result>;
  /** The bytes that are still in use after a garbage collection, with those behind typed arrays. */
  workerHeap(): Promise<number>;
  /** How many of those bytes are compiled code. */
  workerCode(): Promise<number>;
  /** Kills the service worker as the browser does when it idles, and returns once it is dead. */
  stopWorker(): Promise<void>;
}

interface Version {
  readonly scriptURL: string;
  readonly runningStatus: string;
  readonly status: string;
  readonly targetId?: string;
}

async function attach(devtools: Devtools, targetId: string): Promise<string> {
  return (await devtools.send<{ sessionId: string }>("Target.attachToTarget", { targetId, flatten: true })).sessionId;
}

export async function controlWorker(devtools: Devtools, scopeURL: string): Promise<WorkerControl> {
  // Only pages speak the ServiceWorker domain. A hidden one is in no tab strip, so no test can close it.
  const { targetId } = await devtools.send<{ targetId: string }>("Target.createTarget", {
    // Tabs are found by their address, and a popup over this one would crash the browser.
    url: "about:blank#worker",
    hidden: true,
    background: true,
  });
  const control = await attach(devtools, targetId);
  let version: Version | undefined;
  let stops = 0;
  devtools.on<{ versions: Version[] }>("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    version = versions.findLast(({ scriptURL }) => scriptURL.startsWith(scopeURL)) ?? version;
    if (version?.runningStatus === "stopped") stops++;
  });
  await devtools.send("ServiceWorker.enable", {}, control);
  await waitFor("the service worker to be installed", () => version?.status === "activated");

  const chunks: string[] = [];
  devtools.on<{ chunk: string }>("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));

  async function attachToWorker(): Promise<string> {
    await devtools.send("ServiceWorker.startWorker", { scopeURL }, control);
    const worker = await waitFor("the service worker", () => version?.runningStatus === "running" && version.targetId);
    return attach(devtools, worker);
  }

  return {
    async evaluate<Result, Arg>(work: (arg: Arg) => Result | Promise<Result>, arg?: Arg) {
      const sessionId = await attachToWorker();
      const { result, exceptionDetails } = await devtools.send<{
        result: { value: Result };
        exceptionDetails?: Thrown;
      }>(
        "Runtime.evaluate",
        { expression: `(${work})(${JSON.stringify(arg)})`, awaitPromise: true, returnByValue: true },
        sessionId,
      );
      await devtools.send("Target.detachFromTarget", { sessionId });
      if (exceptionDetails) throw new Error(describeThrown(exceptionDetails));
      return result.value;
    },
    async workerHeap() {
      const sessionId = await attachToWorker();
      await devtools.send("HeapProfiler.collectGarbage", {}, sessionId);
      const heap = await devtools.send<{ usedSize: number; backingStorageSize: number }>(
        "Runtime.getHeapUsage",
        {},
        sessionId,
      );
      await devtools.send("Target.detachFromTarget", { sessionId });
      return heap.usedSize + heap.backingStorageSize;
    },
    async workerCode() {
      const sessionId = await attachToWorker();
      await devtools.send("HeapProfiler.takeHeapSnapshot", {}, sessionId);
      await devtools.send("Target.detachFromTarget", { sessionId });
      return codeBytesIn(chunks.splice(0));
    },
    async stopWorker() {
      if (version?.runningStatus === "stopped") return;
      // Counted, because a retried request can start the worker again between two looks.
      const before = stops;
      await devtools.send("ServiceWorker.stopAllWorkers", {}, control);
      await waitFor("the service worker to stop", () => stops > before);
    },
  };
}
