// `npm run bench -- NAME [options]` runs NAME.ts of this folder, and `npm run bench` the solver's table.
import { runNamedScript } from "../scripts.ts";

await runNamedScript(import.meta.dirname, "solver");
