import { upperFirst } from 'es-toolkit';
import { QUANTITY_NAMES } from '~/rules/common/report';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { isObject } from './json';

/** Fields whose key, split into words, is not what players call them. */
const NAMES: Record<string, string> = {
  ...QUANTITY_NAMES,
  ...ABILITY_NAMES,
  per: 'Per',
  clock: 'Game clock',
  play: 'In play',
  maintained: 'Maintained',
  kept: 'Kept up',
  temporaryHp: 'Temporary hit points',
  against: 'Rolls against',
  effect: 'Effect dice',
  onUser: 'Effect on its user',
  onTarget: 'Effect on its target',
  mayTake10Or20: 'May take 10 or 20',
  holdsAsleep: 'Holds while asleep',
  maintainsMany: 'May be maintained more than once',
  changes: 'What it does',
  rollsAt: 'Rolls against',
  selfControl: 'Self-control',
  containerId: 'Inside',
  itemId: 'Weapon',
  sources: 'Remembered files',
  budget: 'Character points',
  aptitude: 'Psionic Aptitude',
  otherTraits: 'Traits',
  otherSkills: 'Skills and spells',
  adjustments: 'Adjustment',
  speed: 'Basic Speed',
  lift: 'Basic Lift',
  fright: 'Fright Check',
  weight: 'Weight in pounds',
  d20: 'd20',
  gurps: 'GURPS',
  pinned: 'Pinned modifiers',
  format: 'Format version',
  role: 'PC or NPC',
  origin: 'Library link',
  savedAt: 'Date saved',
  createdAt: 'Date made',
  updatedAt: 'Date changed',
  copiedAt: 'Date copied',
  binnedAt: 'In the bin',
  at: 'Date',
};

const INITIALS = /\b(st|dx|iq|ht|qn|qp|fp|hp|ac|dc|dr)\b/g;

/** "classLevel" is "Class level", and "disciplineId" is "Discipline". */
export function fieldName(key: string): string {
  if (Object.hasOwn(NAMES, key)) return NAMES[key] as string;
  if (key.includes(' ')) return key;
  const words = key
    .replace(/(.)Ids?$/, '$1')
    .replace(/([a-z])([A-Z\d])|(\d)([A-Z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(INITIALS, (initials) => initials.toUpperCase());
  return upperFirst(words);
}

const LONGEST_QUOTE = 60;

export const clipped = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** What a row calls itself, if anything. */
export function rowName(row: unknown): string | undefined {
  if (!isObject(row)) return undefined;
  const own = isObject(row.definition) ? row.definition.name : (row.name ?? row.title ?? row.label);
  return typeof own === 'string' && own.trim() ? clipped(own) : undefined;
}

export const itemName = (row: unknown, index: number): string => rowName(row) ?? `number ${index + 1}`;

export const trail = (steps: readonly string[]): string => steps.join(' › ');
