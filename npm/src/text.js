/** @param {string} text */
export const encode = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
export const decode = (bytes) => new TextDecoder().decode(bytes);

/** Also of another realm, such as that of a test runner. @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) => Object.prototype.toString.call(value) === '[object Object]';

/** @param {unknown} value @returns {Uint8Array | undefined} */
export function asBytes(value) {
  if (typeof value === 'string') return encode(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (Object.prototype.toString.call(value) === '[object ArrayBuffer]') return new Uint8Array(/** @type {ArrayBuffer} */ (value));
}
