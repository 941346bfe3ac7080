import * as v from 'valibot';
import { bonus, list, name, signedAmount, string } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';

/** One labelled line of a sum. Its label may quote a name, so it has room for more than one. */
export const Modifier = v.object({
  label: string(LIMITS.name * 2),
  value: signedAmount,
  /** The quantity that it is, whose colour it takes. */
  quantity: v.optional(v.literal('strain')),
});
export type Modifier = v.InferOutput<typeof Modifier>;

/** A number that can explain itself. */
export type Sum = { parts: Modifier[]; total: number };

/** Every roll that takes typed dice and named modifiers. `main` is the power's or ability's own. */
export const ROLL_NAMES = [
  'main',
  'check',
  'opponent',
  'concentration',
  'effect',
  'confirm',
  'damage',
  'effort',
  'crippling',
  'link',
] as const;
export type RollName = (typeof ROLL_NAMES)[number];

/** What a modifier applies to, in a player's words. */
export const APPLIES_TO: Record<RollName, string> = {
  main: 'psi rolls',
  check: 'rolls other than psi',
  opponent: "the opponent's roll",
  concentration: 'Concentration',
  effect: 'effect dice',
  confirm: 'confirming a critical hit',
  damage: 'weapon damage',
  effort: 'extra effort',
  crippling: 'crippling checks',
  link: 'linking a gestalt',
};

export const NamedModifier = v.object({ label: name, value: bonus, roll: v.picklist(ROLL_NAMES) });
export type NamedModifier = v.InferOutput<typeof NamedModifier>;

/** The labels of the situational changes that hold this time. */
export const SituationList = v.optional(list(name));

export const add = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const sumOf = (parts: Modifier[]): Sum => ({ parts, total: add(parts.map((part) => part.value)) });

type Maybe = Modifier | false | null | undefined;

/** Adds up the parts that count. */
export const sumOfSome = (parts: Maybe[]): Sum =>
  sumOf(parts.filter((part): part is Modifier => !!part && part.value !== 0));

/** The same, but the first part always shows. */
export const sum = (first: Modifier, ...rest: Maybe[]): Sum => sumOf([first, ...sumOfSome(rest).parts]);

export const modifiersFor = (roll: RollName, named: readonly NamedModifier[]): Modifier[] =>
  named.filter((modifier) => modifier.roll === roll).map(({ label, value }) => ({ label, value }));

/** Those that a character has pinned, and those named for this action only. */
export const namedModifiers = (
  { play }: { play: { pinned: readonly NamedModifier[] } },
  { modifiers = [] }: { modifiers?: readonly NamedModifier[] },
  roll: RollName,
): Modifier[] => modifiersFor(roll, [...play.pinned, ...modifiers]);

/** A situation is offered by name, or with its number. */
export const labelOfSituation = (one: string | Modifier): string =>
  typeof one === 'string' ? one : one.label;
