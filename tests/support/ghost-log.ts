/** The cells of one ghost, as text that can be compared. */
export const ghostKey = (page, step) =>
  page
    .locator(`[data-ghost-step="${step}"]`)
    .evaluateAll((cells) => cells.map((cell) => `${cell.getAttribute("y")},${cell.getAttribute("x")}`).join(" "));

/** From now on, lists each new place of ghost 1 as `ghostKey` gives it, however briefly it shows. */
export async function logFirstGhost(page) {
  const log = await page.evaluateHandle(() => {
    const root = document.querySelector("ghostgrid-overlay").shadowRoot;
    const keys = [];
    const note = () => {
      const cells = [...root.querySelectorAll('[data-ghost-step="1"]')];
      const key = cells.map((cell) => `${cell.getAttribute("y")},${cell.getAttribute("x")}`).join(" ");
      if (key !== keys.at(-1)) keys.push(key);
    };
    note();
    new MutationObserver(note).observe(root, { subtree: true, childList: true, attributes: true });
    return keys;
  });
  return () => log.jsonValue();
}
