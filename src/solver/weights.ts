// The weights file: "GGSW", a 32-bit version, then each weight in 16 bits, all little-endian.

/** Its path in the build, and under assets/. */
export const WEIGHTS_PATH = "weights/solver.bin";

const SIGNATURE = 0x57534747;
/** Goes up whenever the kernel's features or layers change. */
const VERSION = 1;
const HEADER_BYTES = 8;
const STEPS_PER_UNIT = 4096;
const MOST_STEPS = 0x7fff;

export function encodeWeights(weights: Float32Array): ArrayBuffer {
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + 2 * weights.length));
  file.setUint32(0, SIGNATURE, true);
  file.setUint32(4, VERSION, true);
  for (const [index, weight] of weights.entries()) {
    const steps = Math.round(weight * STEPS_PER_UNIT);
    if (!(Math.abs(steps) <= MOST_STEPS)) throw new RangeError(`Weight ${index} is ${weight}, which cannot be stored.`);
    file.setInt16(HEADER_BYTES + 2 * index, steps, true);
  }
  return file.buffer;
}

export function decodeWeights(bytes: ArrayBuffer, into: Float32Array): void {
  const file = new DataView(bytes);
  if (file.byteLength < HEADER_BYTES || file.getUint32(0, true) !== SIGNATURE) {
    throw new Error(`${WEIGHTS_PATH} is not a weights file.`);
  }
  const version = file.getUint32(4, true);
  if (version !== VERSION) throw new Error(`${WEIGHTS_PATH} has version ${version}, and this solver needs ${VERSION}.`);
  const needed = HEADER_BYTES + 2 * into.length;
  if (file.byteLength !== needed) throw new Error(`${WEIGHTS_PATH} has ${file.byteLength} bytes, not ${needed}.`);
  for (let index = 0; index < into.length; index++) {
    into[index] = file.getInt16(HEADER_BYTES + 2 * index, true) / STEPS_PER_UNIT;
  }
}
