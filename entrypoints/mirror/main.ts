import { mountMirror } from "../../src/mirror/mount.tsx";

void mountMirror(document.body);
