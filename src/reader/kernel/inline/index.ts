// The kernel that runs the reader's networks. A read needs no loading, so it is kept compiled, in ../../kernel.json.
export { firstFree, forward, setLayer } from "../layer";
