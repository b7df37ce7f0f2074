// Rules as people state them: in a list, as a form, or in a sentence.
import { plain } from "../../grid/text/lines.ts";
import type { Attempt } from "../../grid/text/readings.ts";
import type { Line } from "../../grid/text/sheet.ts";
import { NO_RULES, RULES, type Rule, type Rules } from "../puzzle.ts";
import { refusal } from "./fault.ts";

const RULE_WORDS: Readonly<Record<Rule, RegExp>> = {
  rotate: /^(rotat|rot$|turn|spin)/,
  mirror: /^(mirror|flip|reflect)/,
  colours: /^colou?r/,
  direction: /^(direction|lock)/,
  reach: /^(reach|slid)/,
  spare: /^spare/,
};
const OF_MOVEMENT = /rotat|^(rot$|mirror|flip|reflect|spare|turn(ed|ing|able)|orientation|translat|sided)/;
const HEADING = /^\W*rules?\b/i;
const DENIES_NEXT = /^(no|not|never|without|neither|cannot|cant|dont|disallow|forbid|disable)$/;
const DENIES_LAST = /^(no|not|never|n|off|false|0|none|forbidden|disallowed|disabled|prohibited|banned|illegal)$/;
const ALLOWS = /^(yes|y|on|true|1|ok|okay|fine|allowed|permitted|enabled)$/;
const JOINS = /^(and|or|nor|&|\+|\/)$/;
const FILLER =
  /^(rules?|pieces?|shapes?|tiles?|blocks?|the|a|all|any|both|also|too|you|i|we|they|them|it|can|may|must|do|does|is|are|be|to|of|with|allow|free|freely|over|around|anything|only|matching|images?|please|note|90|degrees|fill|board|grid|size|rectangle)$/;

/** Phrases that name a rule without its word. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/([a-z])([A-Z])/g, "$1 $2"],
  [/\bcan'?t\b|n't\b/gi, " not"],
  [/\bturn(?:ed|ing)?(?: \w+)? over\b/gi, "flip"],
  [/\b(?:non?-?|un|w\/o )(?=rotat|mirror|flip)/gi, "no "],
  [/\b(?:double|two).sided\b|\bfree \w+ominoe?s\b/gi, "flip"],
  [/\btranslations? only\b|\b(?:stay|keep)\b.*\b(?:as drawn|as shown|orientations?)\b/gi, "no rotation or flip"],
  [/\[x\](.*)/gi, "$1 yes"],
  [/\[\.\](.*)/g, "$1 no"],
  // "Not allowed: rotation, mirroring" denies the whole list.
  [/(?<=^\W*(?:not allowed|forbidden|disallowed|banned):.{0,80})(?:,| and)/gi, " or"],
  [/(?<=\bnot )(?:turn|spin)\b/gi, "rotate"],
  [/\bpieces are fixed\b/gi, "no rotation or flip"],
  [/\bone.sided\b/gi, "no flip"],
  [/\bfixed orientations?\b|\borientations?\W+(?:is |are )?fixed\b/gi, "no rotation or flip"],
  [/\b(?:with |use |using )?any of (?:these|the)\b|\bmore pieces than needed\b|\bnot all pieces\b.*/gi, "spare"],
  [/\d+ ?(?:[x×*]|by) ?\d+/gi, ""],
  [/✅|✓|✔/g, " yes"],
  [/❌|✗|✖/g, " no"],
];

const ruleOf = (word: string): Rule | undefined => RULES.find((rule) => RULE_WORDS[rule].test(word));
const isKnown = (word: string) =>
  ruleOf(word) || [DENIES_NEXT, DENIES_LAST, ALLOWS, JOINS, FILLER].some((w) => w.test(word));

function clausesOf({ text }: Line): string[][] {
  const spelled = IDIOMS.reduce(
    (rewritten, [from, to]) => rewritten.replace(from, to),
    text.replace(/^\W*\d+[.)] /, ""),
  );
  return spelled
    .toLowerCase()
    .replace(/[,;|\t]\W{0,9}(?=(?:yes|no|true|false|on|off)\W*$)/, " ")
    .split(/[,;|.(]|\bbut\b/)
    .map((clause) => [...(clause.match(/\p{L}+|\d+|[&+/]/gu) ?? [])]);
}

/** Rules that "and" or "or" join share the "no" before or after them. */
function readClause(words: readonly string[], isDeniedSoFar: boolean, either: () => boolean): Partial<Rules> {
  const said: Partial<Record<Rule, boolean>> = {};
  // In a form each answer follows its rule: "rotation no mirroring yes".
  const isForm = /^(no|not)$/.test(words.at(-1) ?? "") || words.includes("yes");
  let group: Rule[] = [];
  let [denied, joiner] = [isDeniedSoFar && words.some((word) => /^n?or$/.test(word)), ""];
  let isAnswered = false;
  for (const [index, word] of words.entries()) {
    const rule = ruleOf(word);
    const answersLast = isForm || ALLOWS.test(words[index + 1] ?? "") || !DENIES_NEXT.test(word);
    if (rule) {
      // A rule's name may have two words: "direction locks".
      if (group.includes(rule)) continue;
      const isJoined = joiner !== "" && !denied && !isAnswered && group.length > 0;
      // "No rotation and mirroring" may deny both, or the first alone.
      const sharesNo = isJoined && group.some((one) => !said[one]) && (/or|\//.test(joiner) || either());
      said[rule] = !denied && !sharesNo && joiner !== "nor";
      group = isJoined ? [...group, rule] : [rule];
      [denied, joiner, isAnswered] = [false, "", false];
    } else if (JOINS.test(word)) joiner = word;
    else if (group.length > 0 && DENIES_LAST.test(word) && answersLast) {
      for (const one of group) said[one] = false;
      isAnswered = true;
    } else if (DENIES_NEXT.test(word) || (DENIES_LAST.test(word) && word !== "none")) denied = true;
    else if (ALLOWS.test(word) && !denied) isAnswered = group.length > 0;
  }
  return words.includes("only") && (said.rotate || said.mirror) ? { rotate: false, mirror: false, ...said } : said;
}

/** A line about turning or flipping counts whatever else it says. One about the other rules must say nothing else. */
function statesRules(line: Line): boolean {
  if (HEADING.test(plain(line))) return true;
  if (line.kind === "blank" || /\?\W*$/.test(line.text)) return false;
  const words = clausesOf(line).flat();
  if (words.some((word) => OF_MOVEMENT.test(word))) return true;
  return line.kind !== "drawn" && line.notes.length === 0 && words.some(ruleOf) && words.every(isKnown);
}

/** Refuses a rule that shares its line with a drawing, or whose yes or no stands on another line. */
export function ruleLinesIn(lines: readonly Line[]): Line[] {
  const isAnswer = (line: Line) => {
    const words = line.kind === "drawn" ? [] : clausesOf(line).flat();
    return (
      !statesRules(line) &&
      words.every(isKnown) &&
      words.some((word) => /^[a-z]{2}/.test(word) && DENIES_LAST.test(word))
    );
  };
  const isAbout = (line?: Line) =>
    line &&
    clausesOf(line)
      .flat()
      .some((word) => OF_MOVEMENT.test(word));
  const unclear = lines.find((line, index) =>
    line.kind === "drawn"
      ? isAbout(line) && !/^\s*[yn]\s*$/i.test(line.body)
      : isAnswer(line) && [lines[index - 1], lines[index + 1]].some(isAbout),
  );
  if (unclear) throw refusal({ kind: "unclear-line", line: unclear.number });
  return lines.filter(statesRules);
}

/** Under a heading "Rules", what is not named is off. Elsewhere it stays as in `unsaid`. */
export function readRules(lines: readonly Line[], unsaid: Rules, attempt: Attempt): Rules {
  let rules = lines.some((line) => HEADING.test(plain(line))) ? NO_RULES : unsaid;
  for (const line of lines) {
    let said: Partial<Rules> = {};
    const clauses = clausesOf(line);
    const either = () => attempt.either("rules", line.number);
    for (const [index, words] of clauses.entries()) {
      const text = words.find((word) => !isKnown(word))?.slice(0, 30);
      if (text) throw refusal({ kind: "bad-word", line: line.number, text });
      said = readClause(words, Object.values(said).includes(false), either);
      // In a sentence, "no rotation, mirroring" and "rotation, mirroring: no" may deny both.
      const bare = words.length === 1 && !HEADING.test(plain(line)) ? ruleOf(words[0] ?? "") : undefined;
      const isAfterNo = DENIES_NEXT.test(clauses[index - 1]?.[0] ?? "");
      const isBeforeNo = clauses[index + 1]?.some((word, at) => at > 0 && DENIES_LAST.test(word));
      if (bare && (isAfterNo || isBeforeNo) && either()) said = { [bare]: false };
      rules = { ...rules, ...said };
    }
  }
  return rules;
}
