const TABLE = Uint32Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce((/** @type {number} */ bits) => (bits & 1 ? 0xedb88320 ^ (bits >>> 1) : bits >>> 1), byte));

/** CRC-32, as zip files have it. The browser's own digests are closed to pages on plain HTTP. @param {Uint8Array} bytes */
export function checksumOf(bytes) {
  let sum = -1;
  for (const byte of bytes) sum = TABLE[(sum ^ byte) & 0xff] ^ (sum >>> 8);
  return ~sum >>> 0;
}
