import { nameKey } from '~/rules/common/words';
import { type Ability, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { powerOf } from '~/rules/gurps/sheet/numbers';
import {
  ALWAYS_ON,
  AS_WEAPON,
  type Choices,
  type GcsDraft,
  missingAttributes,
  NEW_SKILL,
  NO_CHOICES,
  NO_SKILL,
  skillChooser,
  usualResistance,
} from './choices';
import { counterparts } from './counterparts';
import { abilityName } from './lines';
import { NOT_PSI } from './plain-rows';
import { ADDED_SKILL } from './sheet';

const MENTAL_FIRST = ['iq', 'will', 'per', 'dx'] as const;

/** The answers that the player gave last time, as far as the character shows them. */
export function earlierChoices(draft: GcsDraft, earlier: GurpsCharacter | null): Choices {
  if (!earlier) return NO_CHOICES;
  const { file, findings, reserves, lastRead } = draft;
  const last = lastRead.get(earlier.id);
  // Answers shaped the sheet that was last read. What has been done to it since is merged, and is no answer.
  const sheet = last ?? earlier.sheet;
  const traits = findings.traits.filter(({ row }) => !row.disabled);
  const abilities = counterparts(
    sheet.abilities,
    traits.flatMap((trait) => (trait.role === 'ability' ? { id: trait.id, name: abilityName(trait) } : [])),
  );
  const skills = counterparts(sheet.skills, findings.skills);
  const plain = [...sheet.otherTraits, ...sheet.otherSkills];
  const refused = counterparts(
    plain.flatMap(({ id, name }) => (id.endsWith(NOT_PSI) ? { id: id.slice(0, -NOT_PSI.length), name } : [])),
    [...traits, ...findings.skills],
  );
  const inFile = new Set(findings.skills.map(({ name }) => nameKey(name)));
  const newIdOf = new Map([...skills].map(([id, skill]) => [skill.id, id]));
  const notReserves = counterparts(
    plain.filter(({ points }) => points > 0),
    reserves,
  );
  const [onlyReserve] =
    reserves.length === 1 && (last?.energyReserve || sheet.setByGcs?.includes('energyReserve'))
      ? reserves
      : [];

  /** It lapses once the file has a new skill for the ability. */
  function withoutSkill(id: string, { alwaysOn, rollsAt }: Ability): [string, string][] {
    const found = traits.find((trait) => trait.id === id);
    const usual = found && usualAnswer(found);
    if (findings.skills.some((skill) => skill.id === usual && !skills.has(usual))) return [];
    if (rollsAt === undefined) return [[id, alwaysOn ? ALWAYS_ON : NO_SKILL]];
    if (usual === AS_WEAPON) return [];
    const likeliest = [...SKILL_ATTRIBUTES.filter((key) => key === usual), ...MENTAL_FIRST];
    return likeliest
      .filter((key) => sheet.attributes[key] === rollsAt)
      .map((key): [string, string] => [id, key])
      .slice(0, 1);
  }
  const usualAnswer = skillChooser({ ...draft, choices: NO_CHOICES });
  const hereOf = (id: string): Ability | undefined =>
    earlier.sheet.abilities.find((ability) => ability.id === abilities.get(id)?.id);

  return {
    powers: Object.fromEntries([
      ...[...refused.keys()].map((id) => [id, null]),
      ...[...abilities, ...skills].map(([id, row]) => [id, powerOf(sheet, row).name]),
    ]),
    skills: Object.fromEntries(
      [...abilities].flatMap(([id, ability]) => {
        const { name, skillId } = ability;
        if (!skillId) return last ? withoutSkill(id, ability) : [];
        const answer =
          skillId?.endsWith(ADDED_SKILL) && !inFile.has(nameKey(name))
            ? NEW_SKILL
            : newIdOf.get(skillId ?? '');
        return answer ? [[id, answer]] : [];
      }),
    ),
    // A resistance that the player did not choose gives way to what the file says.
    resistances: Object.fromEntries(
      traits.flatMap((trait) => {
        const old = abilities.get(trait.id);
        const resistedBy = hereOf(trait.id)?.resistedBy;
        const unasked = last ? old?.resistedBy : usualResistance(trait);
        return resistedBy === undefined || resistedBy === unasked ? [] : [[trait.id, resistedBy]];
      }),
    ),
    ranges: Object.fromEntries(
      [...abilities].flatMap(([id, old]) => {
        const range = hereOf(id)?.range;
        return typeof range === 'number' && (!last || range !== old.range) ? [[id, range]] : [];
      }),
    ),
    reserves: {
      ...(onlyReserve && { [onlyReserve.id]: true }),
      ...Object.fromEntries([...notReserves.keys()].map((id) => [id, false])),
    },
    attributes: Object.fromEntries(
      missingAttributes(file).map((attribute) => [attribute, earlier.sheet.attributes[attribute]]),
    ),
  };
}
