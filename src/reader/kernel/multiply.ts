import { plus, plusProduct } from "./numbers";

function addTo(at: usize, left: v128, right: v128): void {
  v128.store(at, plus(v128.load(at), left));
  v128.store(at, plus(v128.load(at, 16), right), 16);
}

/** Four rows by eight columns of the product, whose sums stay in registers. Steps are in bytes. */
function addTile(to: usize, a: usize, rowStep: i32, termStep: i32, b: usize, terms: i32, width: i32): void {
  let left0 = f32x4.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  for (let at = a, row = b, end = b + terms * width; row < end; at += termStep, row += width) {
    const left = v128.load(row);
    const right = v128.load(row, 16);
    let factor = v128.load32_splat(at);
    left0 = plusProduct(left0, factor, left);
    right0 = plusProduct(right0, factor, right);
    factor = v128.load32_splat(at + rowStep);
    left1 = plusProduct(left1, factor, left);
    right1 = plusProduct(right1, factor, right);
    factor = v128.load32_splat(at + 2 * rowStep);
    left2 = plusProduct(left2, factor, left);
    right2 = plusProduct(right2, factor, right);
    factor = v128.load32_splat(at + 3 * rowStep);
    left3 = plusProduct(left3, factor, left);
    right3 = plusProduct(right3, factor, right);
  }
  addTo(to, left0, right0);
  addTo(to + width, left1, right1);
  addTo(to + 2 * width, left2, right2);
  addTo(to + 3 * width, left3, right3);
}

/**
 * Adds a × b to the matrix `to`. All hold lanes, row after row, but `a` has steps of its own, in lanes, so that it can
 * be read transposed. `cols` is a multiple of 8. `rows` is rounded up to a multiple of 4, which needs room.
 */
export function multiply(
  to: usize,
  a: usize,
  rowStep: i32,
  termStep: i32,
  b: usize,
  rows: i32,
  terms: i32,
  cols: i32,
): void {
  for (let row = 0; row < rows; row += 4) {
    for (let col = 0; col < cols; col += 8) {
      addTile(
        to + 4 * (row * cols + col),
        a + 4 * row * rowStep,
        4 * rowStep,
        4 * termStep,
        b + 4 * col,
        terms,
        4 * cols,
      );
    }
  }
}
