import { mountPopup } from "../../src/popup/mount.tsx";

void mountPopup(document.body, { inTab: false });
