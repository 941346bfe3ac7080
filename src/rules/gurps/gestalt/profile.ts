import type { Modifier, NamedModifier } from '~/rules/common/modifiers';
import type { Skill } from '~/rules/gurps/ability';
import { workingLevel } from '~/rules/gurps/extra-effort';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel } from '~/rules/gurps/sheet';
import { isCrippled, isUnconscious } from '~/rules/gurps/status';
import type { Guest } from './schema';

/** A skill as the first line of a sum. A guest's has no id. */
type BestSkill = Modifier & { skillId: string | null };

/** What a gestalt needs to know of anyone, stored or typed in. Crippled abilities are left out. */
export type PsiProfile = Pick<Guest, 'reach' | 'familiarity' | 'powers' | 'abilities'> & {
  skill: BestSkill | null;
  linkSkill: BestSkill | null;
  pinned: readonly NamedModifier[];
  unconscious: boolean;
};

export const LINKING_ABILITIES = 'Telesend, Telereceive or Telespeak';

// By word, since sheets say things like "Telesend (Broadcast)".
const SENDS = /\b(telesend|telespeak)\b/i;
const RECEIVES = /\b(telereceive|telespeak)\b/i;

export function profileOf(character: GurpsCharacter): PsiProfile {
  const { sheet, play } = character;
  const abilities = sheet.abilities.filter((ability) => !isCrippled(character, ability.id));
  const sending = abilities.filter(({ name }) => SENDS.test(name));
  const receiving = abilities.filter(({ name }) => RECEIVES.test(name));
  const skillsOf = (some: typeof abilities): Set<string | null> => new Set(some.map((row) => row.skillId));
  const [all, usable, linking] = [
    skillsOf(sheet.abilities),
    skillsOf(abilities),
    skillsOf([...sending, ...receiving]),
  ];
  const best = (counts: (skill: Skill) => boolean): BestSkill | null =>
    sheet.skills
      .filter(counts)
      .map((skill) => ({ label: skill.name, value: skillLevel(sheet, skill).total, skillId: skill.id }))
      .sort((a, b) => b.value - a.value)[0] ?? null;
  const ways = Number(sending.length > 0) + Number(receiving.length > 0);
  return {
    skill: best(({ id }) => usable.has(id) || !all.has(id)),
    linkSkill: best(({ id }) => linking.has(id)),
    reach: ways === 0 ? 'none' : ways === 1 ? 'oneWay' : 'twoWay',
    familiarity: sheet.gestaltFamiliarity,
    powers: sheet.powers.map((power) => power.name),
    abilities: abilities.map((ability) => ({ name: ability.name, level: workingLevel(ability) })),
    pinned: play.pinned,
    unconscious: isUnconscious(character),
  };
}

export const profileOfGuest = (guest: Guest): PsiProfile => ({
  ...guest,
  skill: { label: 'Highest psi skill', value: guest.skill, skillId: null },
  linkSkill:
    guest.reach === 'none' ? null : { label: 'Linking skill', value: guest.linkSkill, skillId: null },
  pinned: [],
  unconscious: false,
});
