// As much of WebAssembly's binary form as it takes to swap the bodies of functions.

export const HEADER_BYTES = 8;
const CODE_SECTION = 10;

export class Cursor {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    let [number, shift, byte] = [0, 0, 0x80];
    for (; byte & 0x80; shift += 7) number |= ((byte = this.bytes[this.at++]) & 0x7f) << shift;
    return number;
  }

  /** Bytes that follow their count. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/** @param {number} number @param {number} [length] At least so many bytes. */
export function numberBytes(number, length = 1) {
  const bytes = [];
  for (; number > 0x7f || bytes.length + 1 < length; number >>>= 7) bytes.push((number & 0x7f) | 0x80);
  return Uint8Array.of(...bytes, number);
}

/** The bodies of its functions, and the bytes before and after their section. @param {Uint8Array} module */
export function takeApart(module) {
  for (const cursor = new Cursor(module, HEADER_BYTES); cursor.at < module.length;) {
    const [start, kind, content] = [cursor.at, cursor.number(), new Cursor(cursor.sized())];
    if (kind !== CODE_SECTION) continue;
    const bodies = Array.from({ length: content.number() }, () => content.sized());
    return { before: module.subarray(0, start), bodies, after: module.subarray(cursor.at) };
  }
  throw new Error('the module has no code');
}

/** The pieces of a module, with one for each body. @param {ReturnType<typeof takeApart>} parts */
export function piecesOf({ before, bodies, after }) {
  const [count, sized] = [numberBytes(bodies.length), bodies.map((body) => Buffer.concat([numberBytes(body.length), body]))];
  const length = sized.reduce((sum, own) => sum + own.length, count.length);
  return [before, Buffer.concat([numberBytes(CODE_SECTION), numberBytes(length), count]), ...sized, after];
}
