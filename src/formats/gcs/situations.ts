import { uniqBy, upperFirst } from 'es-toolkit';
import { by, type Change, only } from '~/rules/common/effects/effects';
import type { ChangeTarget } from '~/rules/common/effects/targets';
import { nameKey } from '~/rules/common/words';
import { shortName } from './fields';

type Reach = [to: ChangeTarget, which?: string];

const SCORE = /\b(ST|DX|IQ|HT|Will|Per)(?:ception)?\b(-based)?/g;

/** GCS says in English which rolls a conditional modifier is for. These are its usual words. */
const REACHES: [RegExp, ...Reach[]][] = [
  [/\bfright/i, ['fright']],
  [/\bself-control/i, ['selfControl']],
  [/\bvision\b/i, ['sense', 'vision']],
  [/\bhearing\b/i, ['sense', 'hearing']],
  [/\b(taste|smell)\b/i, ['sense', 'taste']],
  [/\bmelee\b/i, ['attacks', 'melee']],
  [/\branged\b/i, ['attacks', 'ranged']],
  [/\bdodge\b/i, ['dodge']],
  [/\bparr(y|ies)\b/i, ['defence', 'parry']],
  [/\bblock\b/i, ['defence', 'block']],
  [/\bdefen[cs]es?\b/i, ['defence']],
];

/** Rolls that someone else makes, or that Mindkeep does not. */
const NOT_ROLLED = /\b(others?|other['’]s|enem(y|ies)|foes?|opponents?|reactions?|initiative|ignored)\b/i;

const bare = (skill: string): string => skill.replace(/ \(.*/, '').toLowerCase();

function reachesOf(situation: string, skills: readonly string[]): Reach[] {
  const named = REACHES.flatMap(([words, ...reaches]) => (words.test(situation) ? reaches : []));
  const scores = [...situation.matchAll(SCORE)].map(
    ([, score = '', based]): Reach => [based ? 'skills' : 'scoreRolls', score.toLowerCase()],
  );
  if (named.length + scores.length > 0) return [...named, ...scores];
  if (/\bresist/i.test(situation)) return ['will', 'ht'].map((score) => ['scoreRolls', score]);
  const words = ` ${situation.toLowerCase().replace(/[^\p{L}-]+/gu, ' ')} `;
  const own = skills.filter((name) => words.includes(` ${bare(name)} `));
  // What has capitals, or leads the words, is a skill that the sheet may lack and that may yet be rolled untrained.
  const capitals = situation.match(/ \p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+)*/gu) ?? [];
  const leading = /^to (?!all)([a-z-]+) (?:due|skill|rolls?)\b/.exec(situation)?.slice(1) ?? [];
  const names = [...own, ...[...capitals, ...leading].map((name) => shortName(upperFirst(name.trim())))];
  return names.length > 0 ? uniqBy(names, nameKey).map((name) => ['roll', name]) : [['allRolls']];
}

/** A conditional modifier as chips on the rolls that it could touch. `skills` are the names of the sheet's. */
export function situationalChanges(situation: string, amount: number, skills: readonly string[]): Change[] {
  if (!situation || amount === 0 || NOT_ROLLED.test(situation)) return [];
  const when = shortName(situation.replace(/^(on|to) (all )?\w+ rolls (?=\S)/, ''));
  return reachesOf(situation, skills).map(([to, which]) => only(when, by(amount, to, which)));
}
