import * as v from 'valibot';
import { flag, id, list, text } from '~/rules/common/data/fields';
import { Modifier, NamedModifier } from '~/rules/common/rolls/modifiers';
import { changesOf } from '~/rules/gurps/body/changes';
import { psiSkillNow } from '~/rules/gurps/body/effects';
import { incapacity, isCrippled, isOutOfAction } from '~/rules/gurps/play/status';
import { type Ability, type Skill, workingLevel } from '~/rules/gurps/psi/ability';
import { isJammed } from '~/rules/gurps/psi/level-now';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { powerOf, skillOrDefault } from '~/rules/gurps/sheet/numbers';
import { Guest } from './schema';

/** A skill as the first line of a sum. A guest's has no id, nor has one at default. */
const BestSkill = v.object({ ...Modifier.entries, skillId: v.nullable(id) });
type BestSkill = v.InferOutput<typeof BestSkill>;

/** What a gestalt needs to know of anyone: stored here, typed in, or on another tablet. Crippled abilities are left out. */
export const PsiProfile = v.object({
  ...v.pick(Guest, ['reach', 'familiarity', 'powers', 'abilities']).entries,
  skill: v.nullable(BestSkill),
  linkSkill: v.nullable(BestSkill),
  pinned: list(NamedModifier),
  unconscious: flag,
  /** Why they cannot attempt a link now, if so. */
  unable: v.nullable(text),
});
export type PsiProfile = v.InferOutput<typeof PsiProfile>;

export const LINKING_ABILITIES = 'Telesend, Telereceive or Telespeak';

// By word, since sheets say things like "Telesend (Broadcast)".
const SENDS = /\b(telesend|telespeak)\b/i;
const RECEIVES = /\b(telereceive|telespeak)\b/i;

export function profileOf(character: GurpsCharacter): PsiProfile {
  const { sheet, play } = character;
  const changes = changesOf(character);
  const abilities = sheet.abilities.filter((ability) => !isCrippled(character, ability.id));
  const sending = abilities.filter(({ name }) => SENDS.test(name));
  const receiving = abilities.filter(({ name }) => RECEIVES.test(name));
  const skillsOf = (some: Ability[]): Skill[] => some.map((ability) => skillOrDefault(sheet, ability));
  const spare = sheet.skills.filter(({ id }) => !sheet.abilities.some(({ skillId }) => skillId === id));
  const best = (skills: Skill[]): BestSkill | null =>
    skills
      .map((skill) => ({
        label: sheet.skills.includes(skill) ? `${skill.name} skill` : skill.name,
        value: psiSkillNow(character, skill, changes).total,
        skillId: sheet.skills.includes(skill) ? skill.id : null,
      }))
      .sort((a, b) => b.value - a.value)[0] ?? null;
  const ways = Number(sending.length > 0) + Number(receiving.length > 0);
  return {
    skill: best([...skillsOf(abilities), ...spare]),
    linkSkill: best(skillsOf([...sending, ...receiving])),
    reach: ways === 0 ? 'none' : ways === 1 ? 'oneWay' : 'twoWay',
    familiarity: sheet.gestaltFamiliarity,
    powers: sheet.powers.map((power) => power.name),
    abilities: abilities.map((ability) => ({
      name: ability.name,
      // Never a raised level, which would count the others twice.
      level: isJammed(character, ability.id) ? 0 : workingLevel(ability),
      power: powerOf(sheet, ability).name,
      ...(ability.levelCap !== null && { cap: ability.levelCap }),
    })),
    pinned: play.pinned.filter(({ roll }) => roll === 'link'),
    unconscious: isOutOfAction(character),
    unable: incapacity(character),
  };
}

export const profileOfGuest = (guest: Guest): PsiProfile => ({
  ...guest,
  skill: { label: 'Highest psi skill', value: guest.skill, skillId: null },
  linkSkill:
    guest.reach === 'none' ? null : { label: 'Linking skill', value: guest.linkSkill, skillId: null },
  pinned: [],
  unconscious: false,
  unable: null,
});
