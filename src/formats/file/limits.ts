import { refuse } from '~/rules/common/refusal';
import { withCommas } from '~/rules/common/words';

const MEGABYTE = 1_000_000;

/** What one file may hold. A backup that would pass these is written in parts. */
export const FILE_LIMITS = {
  bytes: 128 * MEGABYTE,
  characters: 10_000,
  /** Items in any one list: journal entries, library entries and the rest. */
  items: 500_000,
  /** Lists and objects inside one another. */
  nesting: 64,
  /** Files in one import. */
  batch: 1_000,
} as const;

export type FileLimits = Record<keyof typeof FILE_LIMITS, number>;

export function checkSize(bytes: number): void {
  if (bytes <= FILE_LIMITS.bytes) return;
  const size = withCommas(Math.ceil(bytes / MEGABYTE));
  refuse(`It is ${size} MB, and Mindkeep reads files of up to ${FILE_LIMITS.bytes / MEGABYTE} MB.`);
}
