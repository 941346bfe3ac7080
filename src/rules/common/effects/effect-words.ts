import { MINUTE, roughDuration } from '~/rules/common/time/time';
import { counted, sameName, signed } from '~/rules/common/words';
import type {
  ActiveEffect,
  Change,
  ChangeOption,
  Effect,
  Growing,
  ListedEffect,
  PowerEffect,
  Selector,
} from './effects';

/** What a system's effects can change, and the seconds in its round. */
export type EffectTerms = { changeOptions: readonly ChangeOption[]; round: number };

export const optionFor = (
  { to, which }: Selector,
  options: readonly ChangeOption[],
): ChangeOption | undefined =>
  options.find((known) => known.to === to && (known.asks || sameName(known.which, which)));

/** What a change still lacks, if anything. */
export function changeProblem(change: Selector, options: readonly ChangeOption[]): string | null {
  const { asks, optional } = optionFor(change, options) ?? {};
  if (asks && !optional && !change.which.trim()) return `Fill in “${asks}”, or remove that change.`;
  return change.when?.trim() === '' ? 'Say when that change counts, or make it always count.' : null;
}

function changeWords(change: Selector, value: number, options: readonly ChangeOption[]): string {
  const { to, which } = change;
  const option = optionFor(change, options);
  if (option?.says) return option.says(value, which);
  if (option?.plain) return option.label;
  if (to === 'resisting') return `${signed(value)} to resist ${which}`;
  return `${signed(value)} ${option && !option.asks ? option.label : which || to}`;
}

const withWhen = (words: string, { when }: Selector): string =>
  when?.trim() ? `${words} (${when.trim()})` : words;

/** "+3 AC · −2 Will · +4 Fortitude (against poison)". */
export const changesLine = (changes: readonly Change[], options: readonly ChangeOption[]): string =>
  changes.map((change) => withWhen(changeWords(change, change.value, options), change)).join(' · ');

/** "Dazed for 1 round", "Poison (−4 Constitution) for 1 hour". */
export const effectLine = ({ name, changes, lasts }: Effect, options: readonly ChangeOption[]): string =>
  [
    name,
    changes.length > 0 && `(${changesLine(changes, options)})`,
    lasts && `for ${counted(lasts.count, lasts.unit)}`,
  ]
    .filter(Boolean)
    .join(' ');

/** A power's effect apart from any character: "+1 AC per Rank", "Dazed, for 1 round". `level` is "Rank" or "level". */
export function powerEffectLine(
  { name, changes, lasts }: PowerEffect,
  options: readonly ChangeOption[],
  level: string,
): string {
  const growing = ({ base, step, per }: Growing, words: (n: number) => string): string =>
    [
      (base !== 0 || step === 0) && words(base),
      step !== 0 && `${words(step)} per ${per === 1 ? level : counted(per, level)}`,
    ]
      .filter(Boolean)
      .join(' and ');
  return [
    name,
    ...changes.map((change) =>
      withWhen(
        growing(change.value, (n) => changeWords(change, n, options)),
        change,
      ),
    ),
    lasts && `for ${growing(lasts.count, (n) => counted(n, lasts.unit))}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function timeLeftWords(effect: ActiveEffect, round: number): string {
  const seconds = effect.endsIn;
  if (seconds === null) return 'until ended';
  if (seconds === 0) return 'ends this round';
  const inRounds = effect.lasts?.unit === 'round' || seconds < MINUTE;
  return `${inRounds ? counted(Math.ceil(seconds / round), 'round') : roughDuration(seconds, 'short')} left`;
}

export const listActiveEffect = (
  effect: ActiveEffect,
  { changeOptions, round }: EffectTerms,
): ListedEffect => ({
  id: effect.id,
  name: effect.name,
  power: null,
  does: changesLine(effect.changes, changeOptions),
  ends: timeLeftWords(effect, round),
});

export const listHeldEffect = (
  { name, changes }: Effect,
  ends: 'while held' | 'always on',
  { changeOptions }: EffectTerms,
  power = name,
): ListedEffect => ({ id: null, name, power, does: changesLine(changes, changeOptions), ends });
