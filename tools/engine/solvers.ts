import { lazySolvers } from "../../src/solver/solver.ts";
import { readFromBuild } from "../kernel/files.ts";

export const solverFor = lazySolvers(readFromBuild);
