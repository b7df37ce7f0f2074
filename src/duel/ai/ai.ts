import type { Position } from "../game.ts";
import type { Pose } from "../pieces.ts";
import { pointsFor } from "../scoring.ts";
import { type Falling, type Place, placesFrom } from "../steering.ts";
import { fullRows, wellAfter, withPiece } from "../well.ts";
import type { Decision, Level } from "./decision.ts";
import { deepen, type Searcher } from "./deepen.ts";
import { beginSearch, bitsOf, type Kernel, loadKernel, poseOf, weightsIn } from "./kernel.ts";
import { SEARCHES, type SearchSettings } from "./searches.ts";
import { decodeWeights, WEIGHTS_PATH } from "./weights.ts";

interface Ai {
  readonly kernel: Kernel;
  think(position: Position, level: Level): Decision;
  /** Hard's best places among all that the falling piece can still be steered to. */
  hint(position: Position, piece: Falling): Decision;
}

export function search(kernel: Kernel, position: Position, settings: SearchSettings): Decision {
  const { lines, depth } = deepen(kernel, beginSearch(kernel, position, settings, settings.nodes), settings);
  const branches = lines.flatMap(({ move, value, reply }) => {
    const pose = poseOf(position.well, move);
    return pose ? [{ pose, value, reply: poseOf(wellAfter(position.well, pose), reply) }] : [];
  });
  return { branches, depth, nodes: kernel.nodes() };
}

/** As `search`, but the first move is any of `places`. Later moves are straight drops. */
function searchPlaces(
  kernel: Kernel,
  position: Position,
  places: readonly Place[],
  settings: SearchSettings,
): Decision {
  const { well, chains } = position;
  const moves = places.map(({ pose, tSpin }) => ({
    ...bitsOf(pose),
    points: pointsFor(fullRows(withPiece(well, pose)).length, chains[0], tSpin),
  }));
  const searcher: Searcher = {
    nodes: kernel.nodes,
    reply: kernel.reply,
    valueOfMove(index, depth, toBeat) {
      const move = moves[index];
      return move ? kernel.valueOfPlace(move.rows, move.level, move.points, depth, toBeat) : -Infinity;
    },
  };
  beginSearch(kernel, position, settings, settings.nodes);
  const { lines, depth } = deepen(searcher, [...moves.keys()], settings);
  const branches = lines.flatMap(({ move, value, reply }) => {
    const place = places[move];
    return place ? [{ ...place, value, reply: poseOf(wellAfter(well, place.pose), reply) }] : [];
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
  return search(kernel, after, SEARCHES.easy(after)).branches[0]?.pose ?? null;
}

/** `read` gives a file of the build. */
export async function loadAi(read: (path: string) => Promise<ArrayBuffer>): Promise<Ai> {
  const [kernel, weights] = await Promise.all([read("duel.wasm").then(loadKernel), read(WEIGHTS_PATH)]);
  weightsIn(kernel).set(decodeWeights(weights));
  return {
    kernel,
    hint: (position, piece) =>
      searchPlaces(kernel, position, placesFrom(position.well, piece), SEARCHES.hard(position)),
    think(position, level) {
      const decision = search(kernel, position, SEARCHES[level](position));
      if (level !== "easy") return decision;
      const branches = decision.branches.map((branch) => ({
        ...branch,
        reply: easyReply(kernel, position, branch.pose),
      }));
      return { ...decision, branches };
    },
  };
}
