// Reads the service's zip files, with the browser's own inflater.

const END_RECORD_SIZE = 22;
const STORED = 0;

/** For each name, a function that unpacks that file. @param {ArrayBuffer} bytes */
export function readZip(bytes) {
  const view = new DataView(bytes);
  /** @param {number} at */
  const u16 = (at) => view.getUint16(at, true);
  /** @param {number} at */
  const u32 = (at) => view.getUint32(at, true);

  /** @type {Map<string, () => Promise<Blob>>} */
  const files = new Map();
  const end = bytes.byteLength - END_RECORD_SIZE;
  let entry = u32(end + 16);
  for (let left = u16(end + 10); left > 0; left--) {
    const [method, size, nameLength, header] = [u16(entry + 10), u32(entry + 20), u16(entry + 28), u32(entry + 42)];
    const name = new TextDecoder().decode(new Uint8Array(bytes, entry + 46, nameLength));
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    files.set(name, async () => {
      const packed = new Blob([new Uint8Array(bytes, start, size)]);
      return method === STORED ? packed : new Response(packed.stream().pipeThrough(new DecompressionStream('deflate-raw'))).blob();
    });
    entry += 46 + nameLength + u16(entry + 30) + u16(entry + 32);
  }
  return files;
}
