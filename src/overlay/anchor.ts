import { type CssRect, overlapArea } from "../grid/rect.ts";
import type { Anchor } from "../protocol/site.ts";

/** An outline is placed by eye, so an element holds it if it covers this share of it. */
const HOLDING_SHARE = 0.85;

/** Siblings are counted by tag, so that scripts and banners added beside the game do not shift it. */
function selectorOf(element: Element): string {
  const { id, localName, parentElement } = element;
  const byId = `#${CSS.escape(id)}`;
  if (id && document.querySelector(byId) === element) return byId;
  if (!parentElement) return ":root";
  const index = [...parentElement.children].filter((sibling) => sibling.localName === localName).indexOf(element);
  return `${selectorOf(parentElement)}>${CSS.escape(localName)}:nth-of-type(${index + 1})`;
}

/** An element of no height, as the root of an absolutely placed page is, stands for the viewport. */
function boxOf(element: Element): CssRect {
  const box = element.getBoundingClientRect();
  return element === document.documentElement ? { x: box.x, y: box.y, width: innerWidth, height: innerHeight } : box;
}

/** Ties a rectangle to the smallest element that holds it. */
export function anchorTo(rect: CssRect, ignored: Element): Anchor {
  const area = ({ width, height }: CssRect) => width * height;
  const [element = document.documentElement] = document
    .elementsFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2)
    .filter((under) => under !== ignored && overlapArea(boxOf(under), rect) >= HOLDING_SHARE * area(rect))
    .sort((a, b) => area(boxOf(a)) - area(boxOf(b)));
  const { x, y, width, height } = boxOf(element);
  return { element: selectorOf(element), width, height, rect: { ...rect, x: rect.x - x, y: rect.y - y } };
}

/**
 * Where an anchored rectangle lies once its element has this box. Games that do not fill their
 * element stay in its middle, and scale with its shorter side.
 */
function fitAnchor({ width, height, rect }: Anchor, box: CssRect): CssRect {
  const scale = Math.min(box.width, box.height) / Math.min(width, height);
  return {
    x: box.x + box.width / 2 + (rect.x - width / 2) * scale,
    y: box.y + box.height / 2 + (rect.y - height / 2) * scale,
    width: rect.width * scale,
    height: rect.height * scale,
  };
}

function find(selector: string): Element | null {
  try {
    return document.querySelector(selector);
  } catch {
    return null; // An imported selector may not parse.
  }
}

/** Null while the element is gone or hidden. */
export function locate(anchor: Anchor): CssRect | null {
  const element = find(anchor.element);
  const box = element && boxOf(element);
  return box && box.width > 0 && box.height > 0 ? fitAnchor(anchor, box) : null;
}
