// The kernel's exports. src/solver/bridge.ts gives them their TypeScript types.
export { boardRisk, countOpenings, countSafeOpenings } from "./appraisal";
export { setChance, setDealer, setShape } from "./catalog";
export { drawRow } from "./drawing";
export { setGoal } from "./goal";
export { weightBytes, weightsAddress } from "./network";
export {
  canPlaceShapes,
  countAllPlans,
  quickCost,
  setBoard,
  solveClassic,
  solveDeep,
  solveInstant,
  solveQuickly,
  surveyedCost,
  surveyedPlan,
  surveyPlans,
} from "./solve";
export { setSlot } from "./tray";
