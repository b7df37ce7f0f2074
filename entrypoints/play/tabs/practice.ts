export { Practice as Tab } from "../../../src/practice/practice.tsx";
