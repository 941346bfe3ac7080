import { stableIds } from '~/formats/digest';
import type { JsonObject } from '~/formats/file/json';
import { nameKey } from '~/rules/common/words';
import type { GurpsAttack, OtherSkill } from '~/rules/gurps/schema';
import { figuresLine, shortName } from './fields';
import type { GcsFile } from './file';
import { FROM_GCS } from './findings';
import {
  allRows,
  type GcsRow,
  nameOf,
  numberOf,
  objectOf,
  objects,
  qualified,
  skillLevel,
  textOf,
} from './row';

const FIGURES = {
  reach: 'Reach',
  accuracy: 'Acc',
  range: 'Range',
  rate_of_fire: 'RoF',
  shots: 'Shots',
  bulk: 'Bulk',
  recoil: 'Recoil',
  strength: 'ST',
};

const PARRY_KINDS: Record<string, string> = {
  U: 'Unbalanced: it cannot parry in a turn in which it attacks.',
  F: 'A fencing weapon.',
};

export const weaponsOf = ({ raw }: GcsRow): JsonObject[] =>
  objects(raw.weapons).filter(({ hide }) => hide !== true);

/** 9 from "9U". Null from "No". */
const defence = (shown: unknown): number | null => numberOf(/^\d+/.exec(textOf(shown))?.[0]);

/** "Shortsword (Swung)", but "Punch" for the attacks that everyone has. */
function attackName(owner: string, usage: string): string {
  if (usage && (/^natural attacks$/i.test(owner) || nameKey(usage).startsWith(nameKey(owner)))) return usage;
  return qualified(owner, usage);
}

/** Every weapon at hand. One that is rolled at exactly one of its `skills` follows that skill from then on. */
export function attacksOf(file: GcsFile, skills: OtherSkill[]): GurpsAttack[] {
  const equipped = allRows(file.equipment).filter(
    ({ raw }) => raw.equipped === true && numberOf(raw.quantity) !== 0,
  );
  const owners = [...equipped, ...allRows([...file.traits, ...file.skills, ...file.spells])].filter(
    (row) => !row.disabled,
  );
  const skillsByName = new Map(skills.map((skill) => [nameKey(skill.name), skill]));
  const idOf = stableIds(FROM_GCS);
  return owners.flatMap((owner) =>
    weaponsOf(owner).map((weapon) => {
      const calc = objectOf(weapon.calc);
      const level = skillLevel(calc) || null;
      const skill = objects(weapon.defaults)
        .map((base) => skillsByName.get(nameKey(qualified(nameOf(base.name), nameOf(base.specialization)))))
        .find((one) => level !== null && one?.level === level);
      const notes = [
        figuresLine({ ...weapon, ...calc }, FIGURES),
        PARRY_KINDS[textOf(calc.parry).slice(-1)],
        textOf(weapon.usage_notes),
      ];
      return {
        id: idOf('weapon', owner.id || owner.name, weapon.usage),
        name: shortName(attackName(owner.name, textOf(weapon.usage))),
        skillId: skill?.id ?? null,
        level: level && Math.floor(level),
        damage: shortName(textOf(calc.damage)),
        parry: defence(calc.parry),
        block: defence(calc.block),
        ranged: weapon.type === 'ranged_weapon' || (!weapon.type && textOf(weapon.id).startsWith('W')),
        notes: notes.filter(Boolean).join('\n'),
      };
    }),
  );
}
