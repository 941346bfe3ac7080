import type { CSSProperties } from 'react';

export const classes = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** Colours text by a token's name: a quantity such as `drain`, or a tone such as `success`. */
export const tint = (token: string): CSSProperties => ({ color: `var(--${token})` });
