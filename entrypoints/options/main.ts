import { mountOptions } from "../../src/options/options.tsx";

void mountOptions(document.body);
