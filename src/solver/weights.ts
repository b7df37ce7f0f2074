import type { Variant } from "../blast/variant.ts";
import type { WeightsFormat } from "../weights/file.ts";

/** kernel/network.ts has the layout. */
export const weightsFormat = (variant: Variant): WeightsFormat => ({
  path: `weights/solver${variant === "8" ? "" : `-${variant}`}.bin`,
  version: variant === "8" ? 6 : 5,
});
