export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** How far apart two sizes are: 0.1 is about a tenth, either way. */
export const mismatch = (a: number, b: number): number => Math.abs(Math.log(a / b));
