/** Opaque pixels, row by row, four bytes each: red, green, blue and an alpha that the reader ignores. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}
