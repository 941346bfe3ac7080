import { groupBy } from 'es-toolkit';
import { nameKey, sameName } from '~/rules/common/words';

/** Abilities that are rolled with a skill of another name. */
const SHARED_SKILLS = new Map([
  ['astral celerity', 'astral movement'],
  ['clairaudience', 'clairvoyance'],
  ['combat teleport', 'autoteleport'],
  ['emotion control', 'suggestion'],
  ['interruption', 'cancellation'],
  ['psionic overload', 'cancellation'],
  ['retrocognitive flashbacks', 'retrocognition'],
  ['telespeak', 'telesend'],
]);

const bare = (name: string): string => nameKey(name.split('(')[0] ?? '');

type Named = { name: string; power: string | null };

/**
 * Finds the skill that goes with a name. "Sleep" has one skill in each of two powers, "Telereceive (Shallow)"
 * uses Telereceive, and "Cure Injury" uses Cure.
 */
export function skillFinder<Skill extends Named>(
  skills: readonly Skill[],
): (wanted: Named) => Skill | undefined {
  // A skill may be called "constructor", so a name is no key by itself.
  const groups = groupBy(skills, ({ name }) => `skill ${bare(name)}`);
  const called = (key = ''): Skill[] => groups[`skill ${key}`] ?? [];
  return ({ name, power }) => {
    const inPower = (skill: Skill): boolean => sameName(skill.power ?? '', power ?? '');
    const exact = (skill: Skill): boolean => sameName(skill.name, name);
    const key = bare(name);
    const namesakes = called(key);
    const words = key.split(' ');
    const near = [SHARED_SKILLS.get(key), `${key}s`, words.slice(0, -1).join(' '), words.slice(1).join(' ')]
      .flatMap((other) => called(other))
      .filter(inPower);
    return (
      namesakes.find((skill) => exact(skill) && inPower(skill)) ??
      namesakes.find(inPower) ??
      namesakes.find(exact) ??
      namesakes.find((skill) => !power || !skill.power) ??
      near.find((skill) => nameKey(name).endsWith(nameKey(skill.name))) ??
      near[0]
    );
  };
}
