import type { Position } from "../game.ts";
import type { Pose } from "../pieces.ts";
import { wellAfter } from "../well.ts";
import { deepen } from "./deepen.ts";
import { beginSearch, type Kernel, loadKernel, poseOf, weightsIn } from "./kernel.ts";
import { MINDS, type Mind } from "./minds.ts";
import type { Level, Thought } from "./thought.ts";
import { decodeWeights, WEIGHTS_PATH } from "./weights.ts";

interface Ai {
  readonly kernel: Kernel;
  think(position: Position, level: Level): Thought;
}

export function search(kernel: Kernel, position: Position, mind: Mind): Thought {
  const { lines, depth } = deepen(kernel, beginSearch(kernel, position, mind, mind.nodes), mind);
  const branches = lines.flatMap(({ move, value, reply }) => {
    const pose = poseOf(position.well, move);
    return pose ? [{ pose, value, reply: poseOf(wellAfter(position.well, pose), reply) }] : [];
  });
  return { branches, depth, nodes: kernel.nodes() };
}

/** Easy sees no reply, so the move that it would make in the rival's seat stands in. */
function easyReply(kernel: Kernel, position: Position, pose: Pose): Pose | null {
  const after = {
    ...position,
    well: wellAfter(position.well, pose),
    piece: position.next,
    placed: position.placed + 1,
  };
  return search(kernel, after, MINDS.easy(after)).branches[0]?.pose ?? null;
}

/** `read` gives a file of the build. */
export async function loadAi(read: (path: string) => Promise<ArrayBuffer>): Promise<Ai> {
  const [kernel, weights] = await Promise.all([read("duel.wasm").then(loadKernel), read(WEIGHTS_PATH)]);
  weightsIn(kernel).set(decodeWeights(weights));
  return {
    kernel,
    think(position, level) {
      const thought = search(kernel, position, MINDS[level](position));
      if (level !== "easy") return thought;
      const branches = thought.branches.map((branch) => ({
        ...branch,
        reply: easyReply(kernel, position, branch.pose),
      }));
      return { ...thought, branches };
    },
  };
}
