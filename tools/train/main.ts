// `npm run train -- NAME [options]` runs NAME.ts of this folder, and `npm run train` trains the solver.
import { runNamedScript } from "../scripts.ts";

await runNamedScript(import.meta.dirname, "solver");
