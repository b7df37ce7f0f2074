import type { ImageRect } from "../../src/grid/rect.ts";
import { cellsOf, heightOf, type Shape, widthOf } from "../../src/grid/shape.ts";
import { BLACK, type Colour, css, mix, shade, WHITE } from "./colour.ts";
import {
  around,
  clipped,
  fillBox,
  fillDisc,
  fillPolygon,
  fillStar,
  glow,
  gradient,
  inset,
  middleOf,
  type Pen,
  type Point,
  square,
  strokeBox,
} from "./pen.ts";
import { type BlockStyle, CLEAR_STYLES, type Skin } from "./skin.ts";

/** One block, with its lengths in pixels. */
interface Block {
  readonly box: ImageRect;
  readonly colour: Colour;
  readonly radius: number;
  readonly rim: number;
  readonly relief: number;
  readonly skin: Skin;
}

const cornersOf = ({ x, y, width, height }: ImageRect): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** The top, right, bottom and left sides, lit from above. */
function bevel(pen: Pen, { box, colour, radius, rim, relief, skin }: Block): void {
  const [outer, inner] = [cornersOf(box), cornersOf(inset(box, rim))];
  clipped(pen, box, radius, () => {
    for (const [side, light] of skin.lights.entries()) {
      const next = (side + 1) % 4;
      const face = [outer[side], outer[next], inner[next], inner[side]].filter((point) => point !== undefined);
      fillPolygon(pen, face, css(shade(colour, light * relief)));
    }
  });
}

/** Each but the clear styles paints over a plain block of the right colour. */
const FINISHES: Record<BlockStyle, (pen: Pen, block: Block) => void> = {
  flat() {},
  bevel(pen, block) {
    const { box, colour, radius, skin } = block;
    const tilt = (skin.layers[0]?.lights[0] ?? 0) / 2;
    fillBox(pen, box, gradient(pen, box, shade(colour, tilt), shade(colour, -tilt)), radius);
    bevel(pen, block);
    if (skin.layers[0]?.outline) strokeBox(pen, box, css(shade(colour, -0.7)), 0.03 * box.width, radius);
  },
  layered(pen, { box, colour, radius, rim, skin }) {
    for (const { lights, trim, outline, ...layer } of skin.layers) {
      const { x, y, width, height } = inset(box, layer.inset * box.width);
      const coat = { x, y: y - Math.min(0, trim) * height, width, height: height * (1 - Math.abs(trim)) };
      const paint = gradient(pen, coat, shade(colour, lights[0]), shade(colour, lights[1]));
      if (outline) strokeBox(pen, coat, paint, rim / 2, radius);
      else fillBox(pen, coat, paint, radius);
    }
  },
  gloss(pen, { box, colour, radius, rim, relief }) {
    fillBox(pen, box, gradient(pen, box, shade(colour, 0.15 * relief), shade(colour, -0.25 * relief)), radius);
    fillBox(pen, { ...inset(box, rim * 0.7), height: box.height * 0.3 }, css(WHITE, 0.45 * relief), radius);
  },
  gradient(pen, { box, colour, radius, relief }) {
    fillBox(pen, box, gradient(pen, box, shade(colour, 0.35 * relief), shade(colour, -0.25 * relief), 1), radius);
  },
  outlined(pen, { box, colour, radius, rim, relief }) {
    strokeBox(pen, box, css(shade(colour, relief > 0.6 ? -0.5 * relief : 0.5)), rim / 2, radius);
  },
  gem(pen, block) {
    const { box, colour, rim, relief } = block;
    bevel(pen, { ...block, rim: rim * 1.6 });
    glow(pen, middleOf(box), box.width * 0.35, shade(colour, 0.6), relief);
    fillStar(pen, [box.x + box.width * 0.3, box.y + box.height * 0.28], box.width * 0.16, 4, 0.3, css(WHITE, 0.9));
  },
  framed(pen, block) {
    const metal = shade(block.relief > 0.72 ? [214, 160, 70] : [140, 140, 146], block.skin.layers[0]?.lights[0] ?? 0);
    fillBox(pen, block.box, css(metal), block.radius);
    bevel(pen, { ...block, colour: metal, rim: block.rim / 2 });
    const core = { ...block, box: inset(block.box, block.rim * 1.2), radius: block.radius / 2, rim: block.rim / 3 };
    fillBox(pen, core.box, css(block.colour), core.radius);
    if (block.skin.layers.length > 2) bevel(pen, core);
  },
  stud(pen, block) {
    const { box, colour, relief } = block;
    const [x, y] = middleOf(box);
    bevel(pen, { ...block, rim: block.rim / 2 });
    fillDisc(pen, [x + box.width * 0.03, y + box.width * 0.05], box.width * 0.28, css(shade(colour, -0.4 * relief)));
    fillDisc(pen, [x, y], box.width * 0.27, css(shade(colour, 0.18 * relief)));
  },
  wood(pen, block) {
    const { box, colour, relief } = block;
    for (const [index, down] of [0.17, 0.3, 0.48, 0.57, 0.78].entries()) {
      const streak = { ...box, y: box.y + down * box.height, height: box.height * (0.03 + 0.025 * (index % 3)) };
      fillBox(pen, streak, css(shade(colour, -0.18 * relief)));
    }
    bevel(pen, { ...block, rim: block.rim * 0.6 });
  },
  neon(pen, { box, colour, radius, rim, relief, skin }) {
    fillBox(pen, box, css(mix(colour, skin.empty, 0.7 * relief)), radius);
    strokeBox(pen, box, css(colour, 0.4), rim * 1.3, radius);
    strokeBox(pen, box, css(shade(colour, 0.15)), rim * 0.6, radius);
  },
  raised(pen, { box, colour, radius, rim, relief }) {
    fillBox(pen, box, css(shade(colour, -0.4 * relief)), radius);
    fillBox(pen, { ...box, height: box.height - rim }, css(colour), radius);
  },
  emblem(pen, { box, colour, radius, rim, relief }) {
    strokeBox(pen, box, css(shade(colour, -0.25 * relief)), rim / 2, radius);
    fillStar(pen, middleOf(box), box.width * 0.3, 3 + (Math.round(colour[0]) % 4), 0.55, css(WHITE, 0.6 * relief));
  },
  pillow(pen, { box, colour, radius, rim, relief }) {
    fillBox(pen, box, gradient(pen, box, shade(colour, 0.3 * relief), shade(colour, -0.45 * relief)), radius);
    fillBox(pen, inset(box, rim / 2), gradient(pen, box, shade(colour, 0.5 * relief), colour), radius);
    fillDisc(pen, [box.x + box.width * 0.27, box.y + box.height * 0.25], box.width * 0.07, css(WHITE, relief));
  },
  ball(pen, { box, colour, radius, relief }) {
    fillBox(pen, box, css(shade(colour, -0.35 * relief)), radius);
    glow(pen, [box.x + box.width * 0.42, box.y + box.height * 0.4], box.width * 0.42, shade(colour, 0.7), relief);
  },
  bricks(pen, { box, colour, relief }) {
    const [courses, mortar] = [2 + (Math.round(colour[1]) % 3), css(shade(colour, -0.5 * relief))];
    const [height, joint] = [box.height / courses, 0.05 * box.width];
    for (let course = 0; course < courses; course++) {
      const y = box.y + course * height;
      fillBox(pen, { ...box, y: y + height - joint, height: joint }, mortar);
      fillBox(pen, { x: box.x + box.width * (course % 2 ? 0.3 : 0.65), y, width: joint, height }, mortar);
    }
  },
  /** A fruit, a biscuit or a face: each colour has a picture of its own. */
  toy(pen, block) {
    const { box, colour, rim } = block;
    const [red, green, blue] = colour;
    const [x, y] = middleOf(box);
    bevel(pen, { ...block, rim: rim / 2 });
    fillStar(pen, [x, y], box.width * 0.36, 4 + (Math.round(red) % 5), 0.8, css(mix(colour, [blue, red, green], 0.7)));
    for (const side of [-1, 1])
      fillDisc(pen, [x + side * 0.13 * box.width, y - (green / 2000) * box.width], 0.06 * box.width, css(BLACK, 0.7));
  },
  glass(pen, { box, colour, radius, rim, relief, skin }) {
    fillBox(pen, box, css(colour, 0.2 + 0.6 * relief), radius);
    fillBox(pen, { ...inset(box, rim / 2), height: box.height * 0.35 }, css(WHITE, 0.5 - 0.4 * relief), radius);
    if (relief < 0.6 || skin.layers[0]?.outline) strokeBox(pen, box, css(shade(colour, 0.3), 0.8), rim / 3, radius);
  },
  /** A small picture of several colours, alone or on a tinted tile. Each colour has its own. */
  emoji(pen, { box, colour, radius, relief, skin }) {
    const [red, green, blue] = colour;
    const [x, y] = middleOf(box);
    const isTiled = relief > 0.5;
    if (isTiled) fillBox(pen, box, css(shade(colour, skin.lights[0] ?? 0), relief), radius);
    const size = (isTiled ? 0.36 : 0.5) * box.width;
    fillStar(pen, [x, y], size, 3 + (Math.round(red) % 6), 0.55 + green / 600, css(shade(colour, isTiled ? -0.2 : 0)));
    for (const [index, level] of colour.entries()) {
      const at: Point = [x + 0.5 * size * Math.cos(level), y + 0.5 * size * Math.sin(level)];
      fillDisc(pen, at, (0.4 - 0.1 * index) * size, css(shade([blue, red, green], Math.sin(3 * level))));
    }
  },
};

/** `cell` includes the gap around the block. */
export function drawBlock(pen: Pen, cell: ImageRect, colour: Colour, skin: Skin, style = skin.block): void {
  const box = inset(cell, (skin.gap * cell.width) / 2);
  const radius = (style === "ball" ? 2 : 1) * skin.radius * cell.width;
  for (const reach of skin.halo ? [1, 0.6, 0.3] : []) {
    const spread = reach * skin.halo * cell.width;
    fillBox(pen, inset(box, -spread), css(colour, 0.11), radius + spread);
  }
  if (!CLEAR_STYLES.some((clear) => clear === style)) fillBox(pen, box, css(colour), radius);
  FINISHES[style](pen, { box, colour, radius, rim: skin.rim * cell.width, relief: skin.relief, skin });
}

export const boxOfShape = (shape: Shape, middle: Point, pitch: number): ImageRect =>
  around(middle, widthOf(shape) * pitch, heightOf(shape) * pitch);

export function drawShape(pen: Pen, shape: Shape, box: ImageRect, colour: Colour, skin: Skin): void {
  const pitch = box.width / widthOf(shape);
  const cells = cellsOf(shape).map(({ row, col }) => square(box.x + col * pitch, box.y + row * pitch, pitch));
  for (const cell of skin.shadows ? cells : []) {
    const shadow = { ...cell, x: cell.x + 0.08 * pitch, y: cell.y + 0.14 * pitch };
    fillBox(pen, inset(shadow, (skin.gap * pitch) / 2), css(BLACK, 0.2), skin.radius * pitch);
  }
  for (const cell of cells) drawBlock(pen, cell, colour, skin, skin.trayBlock);
}
