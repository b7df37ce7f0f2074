import type { Variant } from "../blast/variant.ts";

// A weights file: "GGSW", a 32-bit version, then the weights as kernel/network.ts lays them out, all little-endian.

/** Its path in the build, and under assets/. */
export const weightsPath = (variant: Variant): string => `weights/solver${variant === "8" ? "" : `-${variant}`}.bin`;

const SIGNATURE = 0x57534747;
/** Goes up whenever the kernel's features or layers change. */
const VERSION = 3;
const HEADER_BYTES = 8;

export function encodeWeights(weights: Uint8Array): ArrayBuffer {
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + weights.length));
  file.setUint32(0, SIGNATURE, true);
  file.setUint32(4, VERSION, true);
  new Uint8Array(file.buffer).set(weights, HEADER_BYTES);
  return file.buffer;
}

export function decodeWeights(bytes: ArrayBuffer, into: Uint8Array, name: string): void {
  const file = new DataView(bytes);
  if (file.byteLength < HEADER_BYTES || file.getUint32(0, true) !== SIGNATURE) {
    throw new Error(`${name} is not a weights file.`);
  }
  const version = file.getUint32(4, true);
  if (version !== VERSION) throw new Error(`${name} has version ${version}, and this solver needs ${VERSION}.`);
  const needed = HEADER_BYTES + into.length;
  if (file.byteLength !== needed) throw new Error(`${name} has ${file.byteLength} bytes, not ${needed}.`);
  into.set(new Uint8Array(bytes, HEADER_BYTES));
}
