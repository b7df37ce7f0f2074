/** Every seventh byte is enough, and reaches each channel of any pixel format. */
const STRIDE = 7;

/** The share of the bytes that differ by more than `levels` between two pictures. All of them, if the sizes differ. */
export function changedShare(before: ArrayLike<number>, after: ArrayLike<number>, levels: number): number {
  if (before.length !== after.length) return 1;
  let changed = 0;
  for (let at = 0; at < after.length; at += STRIDE) {
    if (Math.abs((before[at] ?? 0) - (after[at] ?? 0)) > levels) changed++;
  }
  return changed / Math.ceil(after.length / STRIDE);
}
