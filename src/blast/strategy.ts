export const STRATEGIES = ["survive", "score", "classic"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const DEFAULT_STRATEGY: Strategy = "survive";

export const EFFORTS = ["instant", "deep"] as const;
export type Effort = (typeof EFFORTS)[number];
