/** What may be stored. One set serves editors, storage and files, so whatever is stored can be restored. */
export const LIMITS = {
  /** Characters in a name or label. */
  name: 200,
  /** Characters in notes or a description. */
  text: 100_000,
  /** Characters in a portrait's data URL. */
  portrait: 200_000,
  /** Rows in any one list of a character. */
  rows: 2_000,
  /** Changes in one effect, trait or item. */
  changes: 40,
  /** Scores, levels, Ranks and modifiers, above or below 0. */
  score: 1_000,
  /** Points, pools, damage and distances, above or below 0. */
  amount: 1_000_000,
  /** What a roll comes to, above or below 0: 1000d1000+1000. */
  total: 1_001_000,
  /** Seconds passed in one action: ten years. */
  span: 10 * 365 * 86_400,
  /** Seconds on a game clock: a thousand years. */
  clock: 1_000 * 365 * 86_400,
} as const;
