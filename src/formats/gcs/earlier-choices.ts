import { nameKey } from '~/rules/common/words';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { powerOf } from '~/rules/gurps/sheet/numbers';
import {
  type Choices,
  type GcsDraft,
  missingAttributes,
  NEW_SKILL,
  NO_CHOICES,
  usualResistance,
} from './choices';
import { counterparts } from './counterparts';
import { abilityName } from './lines';
import { NOT_PSI } from './plain-rows';
import { ADDED_SKILL } from './sheet';

/** The answers that the player gave last time, as far as the character shows them. */
export function earlierChoices(
  { file, findings, reserves, lastRead }: GcsDraft,
  earlier: GurpsCharacter | null,
): Choices {
  if (!earlier) return NO_CHOICES;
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

  return {
    powers: Object.fromEntries([
      ...[...refused.keys()].map((id) => [id, null]),
      ...[...abilities, ...skills].map(([id, row]) => [id, powerOf(sheet, row).name]),
    ]),
    skills: Object.fromEntries(
      [...abilities].flatMap(([id, { name, skillId }]) => {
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
        const resistedBy = earlier.sheet.abilities.find(({ id }) => id === old?.id)?.resistedBy;
        const unasked = last ? old?.resistedBy : usualResistance(trait);
        return resistedBy === undefined || resistedBy === unasked ? [] : [[trait.id, resistedBy]];
      }),
    ),
    reserves: {
      ...(onlyReserve && { [onlyReserve.id]: true }),
      ...Object.fromEntries([...notReserves.keys()].map((id) => [id, false])),
    },
    attributes: Object.fromEntries(
      missingAttributes(file).map((attribute) => [attribute, sheet.attributes[attribute]]),
    ),
  };
}
