import * as v from "valibot";

export type Checked<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: string };

/** A path holds keys of the input, which can be any size. */
const LONGEST_ERROR = 200;

const WANTED: Readonly<Record<string, string>> = {
  Object: "an object",
  Array: "a list",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

/** The message of a schema that has none of its own. `expected` is such as `Object`, `>=1` or `("a" | "b")`. */
function wantedBy({ expected }: v.BaseIssue<unknown>): string {
  if (!expected) return "is not a valid value";
  const choices = expected.replace(/^\(|\)$/g, "").split(" | ");
  return `must be ${choices.map((one) => WANTED[one] ?? one.replace(">=", "at least ").replace("<=", "at most ")).join(" or ")}`;
}

/** Turns unchecked input into a value, or names the first field that is wrong. */
export function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): Checked<v.InferOutput<Schema>> {
  const result = v.safeParse(schema, input, { abortEarly: true, message: wantedBy });
  if (result.success) return { ok: true, value: result.output };
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const cause = path && issue.input === undefined ? "is missing" : issue.message;
  return { ok: false, error: (path ? `${path}: ${cause}` : cause).slice(0, LONGEST_ERROR) };
}

export const oneOf = <const Names extends readonly string[]>(names: Names) =>
  v.picklist(names, `must be one of ${names.join(", ")}`);

/** What went wrong, from anything that was thrown. */
export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
