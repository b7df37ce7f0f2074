import { render } from "preact";
import { shortcutsOf } from "../ui/advisor/input.ts";
import { pastedPicture } from "../ui/clipboard.ts";
import { Popup } from "./popup.tsx";
import { openSession } from "./session.ts";
import "./popup.css";

export async function mountPopup(root: HTMLElement, { inTab }: { inTab: boolean }): Promise<void> {
  const { advisor, screenshots } = await openSession(inTab ? "picture" : "popup");
  const { onCopy, onPaste, onKeyDown } = shortcutsOf(advisor);
  addEventListener("copy", onCopy);
  addEventListener("keydown", onKeyDown);
  addEventListener("paste", onPaste);
  addEventListener("paste", (event) => screenshots.open(pastedPicture(event)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void screenshots.open(event.dataTransfer.files[0]);
  });
  render(<Popup advisor={advisor} screenshots={screenshots} inTab={inTab} />, root);
  root.querySelector<HTMLElement>(".board-input button")?.focus({ focusVisible: false });
}
