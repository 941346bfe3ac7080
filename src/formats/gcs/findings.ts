import { stableIds } from '~/formats/digest';
import { skillFinder } from '~/formats/packs/skill-finder';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { nameKey, withCommas } from '~/rules/common/words';
import type { GcsFile } from './file';
import { abilityName, isUsable, type Line, type Role, roleOf, skillLines, traitLines } from './lines';
import { qualified } from './row';
import { powerHinted, powerNamed, type Sign, SOME_POWER, talentSubject } from './signs';

/** Starts the id of whatever came from GCS. */
export const FROM_GCS = 'gcs-';

/** A line with the power that it is taken to belong to, or null where nothing points to psi. */
export type Found = Omit<Line, 'sign'> & { id: string; power: string | null; why: string };

export type Findings = {
  traits: (Found & { role: Role })[];
  skills: Found[];
  /** A technique is psi when its skill is. */
  techniques: (Found & { skillId: string | null })[];
};

/** Reads a file's traits and skills, and works out which are psi and why. */
export function findPsi(file: GcsFile): Findings {
  const allSkills = skillLines(file.skills);
  const traits = traitLines(file.traits, new Set(allSkills.map(({ row }) => nameKey(row.name))));
  const most = file.isCharacter ? LIMITS.rows : 10 * LIMITS.rows;
  if (Math.max(traits.length, allSkills.length) > most) {
    refuse(`It has more than ${withCommas(most)} traits or skills, which is the limit.`);
  }
  const skills = allSkills.filter(({ row }) => row.kind !== 'technique');

  const ownPowers = new Map(
    [...traits, ...skills].flatMap(({ sign }) => (sign?.power ? [[nameKey(sign.power), sign.power]] : [])),
  );
  const powerCalled = (name: string): string | undefined => powerNamed(name) ?? ownPowers.get(nameKey(name));
  const [first, second] = ownPowers.values();
  const fallback = (name: string): string => powerHinted(name) ?? (second ? undefined : first) ?? SOME_POWER;

  const idOf = stableIds(FROM_GCS);
  const found = ({ sign, ...line }: Line, power: string | null, why = sign?.why ?? ''): Found => ({
    ...line,
    id: idOf(line.row.id || line.name),
    power,
    why: power ? why : '',
  });

  const signedSkill = skillFinder(skills.flatMap(({ name, sign }) => (sign ? { name, ...sign } : [])));
  const foundTraits = traits.map((line) => {
    const role = roleOf(line.name, (name) => powerCalled(name) !== undefined);
    const sign = traitSign(line, role, powerCalled, signedSkill);
    const power = sign && (sign.power ?? fallback(line.name));
    const isOff = file.isCharacter && line.row.disabled;
    return { ...found(line, isOff ? null : (power ?? null), sign?.why), role };
  });

  const abilities = foundTraits.filter(({ role, power }) => role === 'ability' && power);
  const byAbility = new Map(abilities.map((ability) => [nameKey(abilityName(ability)), ability.power]));
  const foundSkills = skills.map((line) => {
    const { sign, row } = line;
    if (file.isCharacter && row.level === null) return found(line, null);
    const abilityPower = byAbility.get(nameKey(row.name));
    if (abilityPower) return found(line, sign?.power ?? abilityPower, sign?.why ?? 'Named like an ability');
    // Knowing about psi is not using it, though such skills are often tagged or filed with it.
    const isLore =
      !sign?.power &&
      /^(expert skill|hidden lore|electronics|engineer|occultism|mind block|meditation|mental strength)/i.test(
        row.name,
      );
    return found(line, sign && !isLore ? (sign.power ?? fallback(row.name)) : null);
  });

  const baseOf = skillFinder(foundSkills);
  const techniques = allSkills
    .filter(({ row }) => row.kind === 'technique')
    .map((line) => {
      const { base } = line.row;
      const skill =
        base && baseOf({ name: qualified(base.skill, base.specialization), power: line.sign?.power ?? null });
      return {
        ...found(line, skill?.power ?? (line.sign ? (line.sign.power ?? SOME_POWER) : null)),
        skillId: skill?.id ?? null,
      };
    });
  return { traits: foundTraits, skills: foundSkills, techniques };
}

function traitSign(
  line: Line,
  role: Role,
  powerCalled: (name: string) => string | undefined,
  skillFor: (wanted: { name: string; power: string | null }) => Sign | undefined,
): Sign | undefined {
  switch (role) {
    case 'reserve':
      return undefined;
    case 'aptitude':
    case 'familiarity':
      return { power: SOME_POWER, why: 'By its name' };
    case 'talent':
      return {
        power: powerCalled(talentSubject(line.name) ?? '') ?? null,
        why: 'A power’s Talent, by its name',
      };
    case 'ability': {
      if (!isUsable(line)) return undefined;
      if (line.sign?.power) return line.sign;
      const skill = skillFor({ name: abilityName(line), power: null });
      return skill ? { power: skill.power, why: line.sign?.why ?? 'Named like a psi skill' } : line.sign;
    }
  }
}
