/** @typedef {string | number} Seed */

/** Short enough to read out. */
export const rollSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;

/** For a game with secrets: too long to find by trying seeds until one deals the rack that you hold. */
export const rollSecretSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** A number if it is one exactly, for a tidy config. @param {string} text @returns {Seed} */
export const seedFrom = (text) => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text);

/** The seed `steps` further on. @param {Seed} seed @param {number} steps @returns {Seed} */
export function seedAfter(seed, steps) {
  if (steps === 0) return seed;
  return /^\d+$/.test(String(seed)) ? seedFrom(String(BigInt.asUintN(64, BigInt(seed) + BigInt(steps)))) : `${seed}-${steps}`;
}
