import { type CssRect, overlapArea } from "../grid/rect.ts";

/** What is left of `room` to the left of, to the right of, above and below `obstacle`. The parts overlap. */
function partsAround(room: CssRect, obstacle: CssRect): CssRect[] {
  if (overlapArea(room, obstacle) === 0) return [room];
  const [right, bottom] = [obstacle.x + obstacle.width, obstacle.y + obstacle.height];
  return [
    { ...room, width: obstacle.x - room.x },
    { ...room, x: right, width: room.x + room.width - right },
    { ...room, height: obstacle.y - room.y },
    { ...room, y: bottom, height: room.y + room.height - bottom },
  ];
}

export const contains = (outer: CssRect, inner: CssRect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** Any rectangle in `bounds` that lies on no obstacle is inside one of these. */
export const freeRooms = (bounds: CssRect, obstacles: readonly CssRect[]): CssRect[] =>
  obstacles.reduce<CssRect[]>(
    (rooms, obstacle) =>
      rooms
        .flatMap((room) => partsAround(room, obstacle))
        .filter(({ width, height }) => width > 0 && height > 0)
        .sort((a, b) => b.width * b.height - a.width * a.height)
        .filter((room, index, all) => !all.slice(0, index).some((larger) => contains(larger, room))),
    [bounds],
  );
