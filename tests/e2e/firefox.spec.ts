import { expect } from "../support/extension.ts";
import { advisedMove, click, expectTexts, playAdvisedMove, test } from "../support/firefox.ts";
import { BUSY } from "../support/follow.ts";
import { gameUrl } from "../support/games.ts";

const ALLOW = "#addon-webext-permissions-notification .popup-notification-primary-button";
const ALWAYS = ".panel-help [type=checkbox]";

// One test, as starting Firefox takes longer than any of its steps.
test("the Firefox package follows a framed game, solves in the popup and remembers a site", async ({
  firefox,
  server,
}) => {
  test.slow();
  const game = gameUrl(server, "canvas", { seed: "9", board: BUSY }, "busy-portal");

  await test.step("the welcome page opens, and its game is read", async () => {
    await firefox.switchTo("play.html");
    await expectTexts(firefox, ".lesson li kbd").toEqual(["Alt+Shift+K"]);
    await firefox.pressShortcut("K");
    await expectTexts(firefox, "[data-ghost-piece]").toHaveLength(1);
  });

  await test.step("one press follows three deals in a frame of another site", async () => {
    await firefox.openTab();
    await firefox.goto(game);
    await firefox.pressShortcut("K");
    for (let move = 0; move < 9; move++) await playAdvisedMove(firefox);
    await advisedMove(firefox);
    await expectTexts(firefox, ".watching").toEqual(["Following"]);
  });

  await test.step("the panel asks for a site that has a port, and then appears by itself", async () => {
    await click(firefox, '[aria-label="Expand the panel"]');
    await click(firefox, '[aria-label="Help and shortcuts"]');
    await click(firefox, ALWAYS);
    await firefox.switchTo("always.html");
    await click(firefox, ".button.primary");
    await firefox.clickInWindow(ALLOW);
    await expect.poll(firefox.tabs).not.toContainEqual(expect.stringContaining("always.html"));
    await firefox.switchTo(game);
    await expectTexts(firefox, `${ALWAYS}:checked`).toHaveLength(1);
    await firefox.goto(game);
    await expectTexts(firefox, ".panel").toHaveLength(1);
    // The reload has ended the grant.
    await firefox.pressShortcut("K");
    await playAdvisedMove(firefox);
  });

  await test.step("the options list that site once, and give its permission back", async () => {
    await firefox.switchTo("play.html");
    await click(firefox, '.play-actions [aria-label="Options"]');
    await firefox.switchTo("options.html");
    await expectTexts(firefox, ".site:has(.muted)").toEqual([expect.stringContaining(new URL(game).origin)]);
    await click(firefox, ".setting:has(.site .muted) > .button");
    await expectTexts(firefox, ".site:has(.muted)").toEqual([]);
  });

  await test.step("the popup solves, and makes way for the prompt", async () => {
    await firefox.switchTo(game);
    await firefox.openPopup();
    for (const shape of ["###", "##/##"]) await firefox.clickInPopup(`//*[@data-shape="${shape}"]`);
    await expect.poll(() => firefox.inPopup(() => document.querySelectorAll(".steps li").length)).toBe(2);
    await firefox.clickInPopup('//*[@aria-label="Help and shortcuts"]');
    await firefox.clickInPopup('//label[contains(., "Always show")]');
    await expect.poll(() => firefox.inPopup(() => "open")).toBeNull();
    await firefox.clickInWindow(ALLOW);
    await firefox.goto(server.url("blank.html"));
    await expectTexts(firefox, ".panel").toHaveLength(1);
  });
});
