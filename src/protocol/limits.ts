import * as v from "valibot";

/** Checks the length first, so that a huge list is refused without being walked. */
export const shortList = <Item extends v.GenericSchema>(item: Item, least: number, most: number, message: string) =>
  v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length >= least && list.length <= most, message),
    v.array(item),
    v.readonly(),
  );

export const wholeNumber = (most: number) => {
  const message = `must be a whole number from 0 to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(0, message), v.maxValue(most, message));
};
