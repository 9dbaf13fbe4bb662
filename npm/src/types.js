// The types that several files share. Those of configs, manifests and reports are derived from the schemas.

/** @typedef {Omit<import('./schemas.js').Config, 'seed'> & { seed?: number | bigint | string | null }} Config */
/** @typedef {import('./schemas.js').Manifest} Manifest */
/** @typedef {import('./schemas.js').Report} Report */
/** @typedef {{ code: string, message: string, pointer?: string | null }} Warning */
/**
 * @template T
 * @typedef {unknown extends T ? T : T extends string ? T | (string & {}) : T extends number | boolean | null | undefined | bigint ? T
 *   : T extends (infer Item)[] ? Widened<Item>[] : { [Key in keyof T]: Widened<T[Key]> }} Widened
 * With any text where it has a choice of words, since that is the type of text in a JSON file that is imported.
 */
/** @typedef {Widened<Config> | string | Uint8Array} ConfigInput A config, or its JSON as text or bytes. */

/** @typedef {Uint8Array | ArrayBuffer | Blob | URL | string | object} Content Bytes, text, parsed JSON, or where to fetch it. */
/** @typedef {(path: string) => Content | undefined | null | Promise<Content | undefined | null>} Reader */
/**
 * @typedef {Record<string, Content> | Map<string, Content> | import('./bundle.js').Bundle | Reader | URL | string} Files
 * Files by their paths, a function that gives them, or a folder: its URL, or under Node its path.
 */

/** @typedef {{ name: string, type?: string, value: any }} TiledProperty */
/**
 * @typedef {{ id?: number, name: string, type: string, x: number, y: number, width: number, height: number, gid?: number,
 *   properties?: TiledProperty[] }} TiledObject
 */
/**
 * @typedef {{ name: string, type: string, data?: number[], objects?: TiledObject[], layers?: TiledLayer[],
 *   properties?: TiledProperty[], [key: string]: any }} TiledLayer
 */
/** @typedef {{ name: string, image: string, firstgid: number, [key: string]: any }} TiledTileset */
/**
 * @typedef {{ width: number, height: number, tilewidth: number, tileheight: number, properties?: TiledProperty[],
 *   tilesets: TiledTileset[], layers: TiledLayer[], [key: string]: any }} TiledMap
 */

export {};
