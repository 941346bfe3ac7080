import { nameKey } from '~/rules/common/words';
import './hues.css';

const HUES = 8;

/** The same number for the same name, on every device. Names that differ only in a last digit get neighbours. */
export const hashOf = (name: string): number =>
  [...nameKey(name)].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0);

/** A colour token for `tint`, picked by name. */
export const hueOf = (name: string): string => `hue-${hashOf(name) % HUES}`;
