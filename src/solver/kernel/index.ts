// The kernel's exports. src/solver/bridge.ts gives them their TypeScript types.
export { solveClassic } from "./classic";
export { plansListed, setTray } from "./plans";
