import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

/** Runs the folder's script that the first argument names. The script sees only the arguments after its name. */
export async function runNamedScript(folder: string, fallback: string): Promise<void> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".ts") && file !== "main.ts");
  const names = files.map((file) => basename(file, ".ts"));
  const isNamed = process.argv[2] !== undefined && !process.argv[2].startsWith("-");
  const [name = fallback] = isNamed ? process.argv.splice(2, 1) : [];
  if (names.includes(name)) {
    await import(pathToFileURL(join(folder, `${name}.ts`)).href);
    return;
  }
  console.error(`There is no "${name}". Choose one of: ${names.join(", ")}.`);
  process.exitCode = 2;
}

/** A script's numeric option, or undefined when it was not given. A bad value ends the script. */
export function wholeOption(name: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  console.error(`--${name} must be a whole number from ${least} to ${most}.`);
  process.exit(2);
}

/** The same for an option that names one of a few choices. */
export function choiceOption<Name extends string>(
  name: string,
  text: string | undefined,
  choices: readonly Name[],
): Name | undefined {
  const choice = choices.find((each) => each === text);
  if (text === undefined || choice) return choice;
  console.error(`--${name} must be one of ${choices.join(", ")}.`);
  process.exit(2);
}
