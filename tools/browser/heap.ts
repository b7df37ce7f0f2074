import { sum } from "../../src/grid/numbers.ts";

interface Snapshot {
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
  readonly nodes: number[];
}

/** The bytes of compiled code in a heap snapshot. The browser adds to it as functions run hot; it is no data. */
export function codeBytesIn(chunks: readonly string[]): number {
  const { snapshot, nodes }: Snapshot = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const isCodeSize = (at: number) => at % fields.length === size && nodes[at - size + type] === types.indexOf("code");
  return sum(nodes.filter((_, at) => isCodeSize(at)));
}
