import { ALL_DEALERS, type Mix, mixOf } from "../../../src/blast/dealers.ts";
import { pick, type Random } from "../../../src/random/random.ts";
import { familyOf, KNOWN_FAMILIES } from "../../../src/solver/catalog.ts";
import { normalised, scaled } from "../../../src/solver/mixes.ts";

/** The chance that a family is all but left out. */
const LEFT_OUT = 0.12;
/** The most of the usual mix that is blended in. */
const USUAL_SHARE = 0.4;

/** A dealer that some game might have: mostly one of the named ones, with each family made commoner or rarer. */
export function inventDealer(usual: Mix, random: Random): Mix {
  const blend = [
    ...mixOf(pick(random, ALL_DEALERS)),
    ...scaled(mixOf(pick(random, ALL_DEALERS)), random() * random()),
    ...scaled(usual, USUAL_SHARE * random()),
  ];
  const factors = KNOWN_FAMILIES.map(() => (random() < LEFT_OUT ? 0.05 : (0.5 + random()) * (0.5 + random())));
  return normalised(blend.map(({ shape, chance }) => ({ shape, chance: chance * (factors[familyOf(shape)] ?? 1) })));
}
