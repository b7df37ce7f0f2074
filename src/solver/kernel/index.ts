// The kernel's exports. src/solver/bridge.ts gives them their TypeScript types.
export { setShape } from "./catalog";
export { solveClassic } from "./classic";
export { setGoal } from "./goal";
export { weightBytes, weightsAddress } from "./network";
export { countPlans } from "./plans";
export { canPlaceShapes, solveDeep, solveInstant, surveyedCost, surveyedPlan, surveyPlans } from "./solve";
export { setTray } from "./tray";
