// The world and the seed. The address holds them, and the form changes the address.

const query = new URLSearchParams(location.search);
export const preset = query.get('preset') || 'world';
export const seed = query.get('seed') || '42';
/** In an endless world, `chunk=X,Y` starts play there. */
export const firstChunk = /^(-?\d+),(-?\d+)$/.exec(query.get('chunk') ?? '')?.slice(1).map(Number);

export function playAnotherSeed() {
  location.search = String(new URLSearchParams({ preset, seed: String(Math.floor(Math.random() * 1e6)) }));
}

export const hideChoice = () => document.querySelector('form')?.style.setProperty('display', 'none');

const presetField = /** @type {HTMLSelectElement} */ (document.querySelector('[name=preset]'));
const seedField = /** @type {HTMLInputElement} */ (document.querySelector('[name=seed]'));

function leaveForm() {
  presetField.blur();
  seedField.blur();
}

function showChoice() {
  presetField.value = preset;
  seedField.value = seed;
}

// A service may have presets of its own.
if (![...presetField.options].some(({ value }) => value === preset)) presetField.add(new Option(preset, preset));
showChoice();
// Back brings the page back as it was left: with the next world in the form, and the keyboard there too.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  showChoice();
  leaveForm();
});
// Phaser cancels presses on its canvas, so the browser does not move the focus by itself.
document.querySelector('main')?.addEventListener('pointerdown', leaveForm);
