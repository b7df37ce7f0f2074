/** How far apart two sizes are: 0.1 is about a tenth, either way. */
export const mismatch = (a: number, b: number): number => Math.abs(Math.log(a / b));
