import type { ChangeOption } from './effects';
import type { ChangeTarget } from './targets';

type Draft = Omit<ChangeOption, 'group'>;

export const option = (label: string, to: ChangeTarget, which = '', more: Partial<Draft> = {}): Draft => ({
  label,
  to,
  which,
  ...more,
});

/** One that has no number. */
export const plainOption = (label: string, to: ChangeTarget, which = '', more: Partial<Draft> = {}): Draft =>
  option(label, to, which, { plain: true, ...more });

export const grouped = (groups: Record<string, Draft[]>): ChangeOption[] =>
  Object.entries(groups).flatMap(([group, drafts]) => drafts.map((draft) => ({ ...draft, group })));

// What both systems offer.

export const ATTACK_OPTIONS = [
  option('attacks', 'attacks'),
  option('melee attacks', 'attacks', 'melee'),
  option('ranged attacks', 'attacks', 'ranged'),
  option('weapon damage', 'damage'),
  option('melee damage', 'damage', 'melee'),
  option('ranged damage', 'damage', 'ranged'),
];

export const ROLL_OPTIONS = [
  option('all rolls', 'allRolls'),
  option('psi rolls', 'psiRolls'),
  option('one roll', 'roll', '', { asks: 'Name of the roll' }),
  option('skills', 'skills'),
];

const reminder = { asks: 'The reminder', says: (_: number, words: string) => words };

export const ACTION_OPTIONS = [
  plainOption('cannot act', 'cannotAct'),
  plainOption('no physical action', 'cannotAct', 'physical'),
  plainOption('a reminder on their attacks', 'attackNote', '', reminder),
  plainOption('a reminder when they are the target', 'targetNote', '', reminder),
];
