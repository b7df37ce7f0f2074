// The kernel's exports. src/solver/bridge.ts gives them their TypeScript types.
export { solveClassic } from "./classic";
export { countPlans } from "./plans";
export { setTray } from "./tray";
