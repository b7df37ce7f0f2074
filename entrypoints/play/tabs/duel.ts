export { DuelTab as Tab } from "../../../src/duel/view/duel.tsx";
