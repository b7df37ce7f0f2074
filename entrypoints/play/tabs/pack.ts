export { Pack as Tab } from "../../../src/packing/view/pack.tsx";
