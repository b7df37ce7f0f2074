/** How one search judges. All its turns share one. */
export class Style {
  /** By the four weights of the last drop, and not in points. */
  isClassic: bool = false;
  /** The chance that the rival plays the most appealing move, and not the best one. */
  haste: f64 = 0;
  /** Whether even a hasty rival avoids handing over a row. */
  isRivalWary: bool = false;
  /** Whether a value counts the mess that has been added since the root. */
  countsMess: bool = false;
  messAtRoot: f64 = 0;
}
