import "../../src/ui/tokens.css";
import "../../src/ui/base.css";
import { render } from "preact";
import { PlayPage } from "../../src/play/page.tsx";
import { findTabs, type TabModule } from "../../src/play/tabs.ts";
import { followSettings } from "../../src/ui/settings.ts";

void followSettings();
render(<PlayPage tabs={findTabs(import.meta.glob<TabModule>("./tabs/*.ts"))} />, document.body);
