const FONTS = ['400 1em Inter', '600 1em Inter', '600 1em Fraunces'];

/** A page that is drawn before its fonts have come is laid out twice, and its text jumps. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
