/** Dice that fall as listed, and fail the test if more are thrown. */
export function loaded(...faces) {
  return () => {
    if (faces.length === 0) throw new Error('More dice were thrown than the test expected');
    return faces.shift();
  };
}

/** A seed, or "lowest" or "highest" for dice that all fall so. */
export const DICE = process.env.DICE ?? '20270102';

/** Makes the app's own dice fall the same way in every run. It also runs in pages, so it uses nothing outside itself. */
export function seedDice(seed) {
  const draw = Object.getPrototypeOf(crypto).getRandomValues;
  // The second is one less than a multiple of 100 and of each number up to 20.
  const always = { lowest: 0, highest: 1_163_962_799 }[seed];
  let state = Number(seed);
  crypto.getRandomValues = (words) => {
    // A die asks for one word. Ids and keys ask for more, and must differ between devices.
    if (words.length > 1) return draw.call(crypto, words);
    state = (state * 48_271) % 2_147_483_647;
    return words.fill(always ?? state);
  };
}
