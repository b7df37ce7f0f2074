import { browser } from "wxt/browser";
import { type Bindings, COMMANDS, type Command } from "../protocol/commands.ts";

export function onCommand(listener: (command: Command, tab: number) => void): void {
  browser.commands.onCommand.addListener((name, tab) => {
    const command = COMMANDS.find((known) => known === name);
    if (command && tab?.id !== undefined) listener(command, tab.id);
  });
}

export async function readBindings(): Promise<Bindings> {
  const bound = await browser.commands.getAll();
  const keys = (command: Command) => bound.find(({ name }) => name === command)?.shortcut ?? "";
  return { toggle: keys("toggle"), solve: keys("solve"), next: keys("next") };
}

/** Firefox has a call for this and refuses the address; Chromium has only the address. */
export async function openShortcutSettings(): Promise<void> {
  const commands: object = browser.commands;
  if ("openShortcutSettings" in commands && typeof commands.openShortcutSettings === "function") {
    await commands.openShortcutSettings();
  } else {
    await browser.tabs.create({ url: "chrome://extensions/shortcuts" });
  }
}
