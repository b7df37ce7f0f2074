// A weights file: "GGSW", a 32-bit version, then the weights as their network lays them out, all little-endian.

export interface WeightsFormat {
  /** The file's path in the build, and under assets/. */
  readonly path: string;
  /** Goes up whenever the network's features or layers change. */
  readonly version: number;
}

const SIGNATURE = 0x57534747;
const HEADER_BYTES = 8;

export function sealWeights({ version }: WeightsFormat, weights: Uint8Array): Uint8Array<ArrayBuffer> {
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + weights.length));
  file.setUint32(0, SIGNATURE, true);
  file.setUint32(4, version, true);
  const bytes = new Uint8Array(file.buffer);
  bytes.set(weights, HEADER_BYTES);
  return bytes;
}

/** The weights of a file, which must be `length` bytes. */
export function openWeights({ path, version }: WeightsFormat, bytes: ArrayBuffer, length: number): ArrayBuffer {
  const file = new DataView(bytes);
  if (file.byteLength < HEADER_BYTES || file.getUint32(0, true) !== SIGNATURE)
    throw new Error(`${path} is not a weights file.`);
  const found = file.getUint32(4, true);
  if (found !== version) throw new Error(`${path} has version ${found}, and this build needs ${version}.`);
  const needed = HEADER_BYTES + length;
  if (file.byteLength !== needed) throw new Error(`${path} has ${file.byteLength} bytes, not ${needed}.`);
  return bytes.slice(HEADER_BYTES);
}
