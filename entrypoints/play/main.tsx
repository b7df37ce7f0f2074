import "../../src/ui/tokens.css";
import "../../src/ui/base.css";
import "../../src/ui/document.css";
import { render } from "preact";
import { PlayPage } from "../../src/play/page.tsx";
import type { PlayTab } from "../../src/play/tabs.ts";
import { followSettings } from "../../src/ui/settings.ts";

const tabs: PlayTab[] = [
  { name: "practice", load: async () => (await import("../../src/practice/practice.tsx")).Practice },
];
// A store's package may have only one purpose.
if (!import.meta.env.STORE) {
  tabs.push(
    { name: "pack", load: async () => (await import("../../src/packing/view/pack.tsx")).Pack },
    { name: "duel", load: async () => (await import("../../src/duel/view/duel.tsx")).DuelTab },
  );
}

void followSettings();
render(<PlayPage tabs={tabs} />, document.body);
