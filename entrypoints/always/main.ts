import { mountAlwaysPage } from "../../src/options/always-page.tsx";

void mountAlwaysPage(document.body);
