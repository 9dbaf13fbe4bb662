// Reads the service's zip files and writes our own, with the browser's compression.

import { checksumOf } from './checksum.js';

/** @typedef {Map<string, () => Promise<Blob>>} Folder For each name, a function that unpacks that file. */

const END_RECORD_SIZE = 22;
const [STORED, DEFLATED] = [0, 8];
const [LOCAL_HEADER, ENTRY, END_RECORD] = [0x04034b50, 0x02014b50, 0x06054b50];
const [VERSION, NAMES_IN_UTF8, EARLIEST_DATE] = [20, 0x800, 0x21];

/** @param {Blob} blob @param {GenericTransformStream} filter */
export const piped = (blob, filter) => new Response(blob.stream().pipeThrough(filter)).blob();

/** @param {ArrayBuffer} bytes */
export function readZip(bytes) {
  const view = new DataView(bytes);
  /** @param {number} at */
  const u16 = (at) => view.getUint16(at, true);
  /** @param {number} at */
  const u32 = (at) => view.getUint32(at, true);

  /** @type {Folder} */
  const files = new Map();
  const end = bytes.byteLength - END_RECORD_SIZE;
  let entry = u32(end + 16);
  for (let left = u16(end + 10); left > 0; left--) {
    const [method, size, nameLength, header] = [u16(entry + 10), u32(entry + 20), u16(entry + 28), u32(entry + 42)];
    const name = new TextDecoder().decode(new Uint8Array(bytes, entry + 46, nameLength));
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    files.set(name, async () => {
      const packed = new Blob([new Uint8Array(bytes, start, size)]);
      return method === STORED ? packed : piped(packed, new DecompressionStream('deflate-raw'));
    });
    entry += 46 + nameLength + u16(entry + 30) + u16(entry + 32);
  }
  return files;
}

/** @param {Folder} files */
export async function writeZip(files) {
  /** @param {number[]} numbers */
  const u16 = (...numbers) => Uint8Array.from(numbers.flatMap((number) => [number & 0xff, number >> 8]));
  /** @param {number[]} numbers */
  const u32 = (...numbers) => u16(...numbers.flatMap((number) => [number & 0xffff, number >>> 16]));
  const [contents, entries] = [/** @type {Blob[]} */ ([]), /** @type {Blob[]} */ ([])];
  let offset = 0;
  for (const [path, read] of files) {
    const [name, file] = [new TextEncoder().encode(path), await read()];
    const [packed, checksum] = [await piped(file, new CompressionStream('deflate-raw')), checksumOf(new Uint8Array(await file.arrayBuffer()))];
    const facts = [u16(VERSION, NAMES_IN_UTF8, DEFLATED, 0, EARLIEST_DATE), u32(checksum, packed.size, file.size), u16(name.length, 0)];
    const content = new Blob([u32(LOCAL_HEADER), ...facts, name, packed]);
    contents.push(content);
    entries.push(new Blob([u32(ENTRY), u16(VERSION), ...facts, u16(0, 0, 0), u32(0, offset), name]));
    offset += content.size;
  }
  const list = new Blob(entries);
  const end = [u32(END_RECORD), u16(0, 0, files.size, files.size), u32(list.size, offset), u16(0)];
  return new Blob([...contents, list, ...end], { type: 'application/zip' });
}
