import { stableIds } from '~/formats/digest';
import type { JsonObject } from '~/formats/file/json';
import { dotted, nameKey } from '~/rules/common/words';
import type { GurpsAttack, OtherSkill } from '~/rules/gurps/schema';
import { itemIds } from './equipment';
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

/** An ability's weapons, a line each, for its description. */
export const weaponLines = ({ row, parts }: { row: GcsRow; parts: GcsRow[] }): string[] =>
  [row, ...parts].flatMap(weaponsOf).flatMap((weapon) => {
    const calc = objectOf(weapon.calc);
    const figures = [
      textOf(calc.damage),
      figuresLine({ ...weapon, ...calc }, FIGURES),
      textOf(weapon.usage_notes),
    ];
    return figures.some(Boolean) ? dotted([textOf(weapon.usage), ...figures]) : [];
  });

/** 9 from "9U". Null from "No". */
const defence = (shown: unknown): number | null => numberOf(/^\d+/.exec(textOf(shown))?.[0]);

/** "Shortsword (Swung)", but "Punch" for the attacks that everyone has. */
function attackName(owner: string, usage: string): string {
  if (usage && (/^natural attacks$/i.test(owner) || nameKey(usage).startsWith(nameKey(owner)))) return usage;
  return qualified(owner, usage);
}

export const isRanged = ({ type, id }: JsonObject): boolean =>
  type === 'ranged_weapon' || (!type && textOf(id).startsWith('W'));

/** Some sheets list an ability's way of parrying as a weapon, whose level is the Parry. */
export const isParry = ({ usage, calc }: JsonObject): boolean =>
  /\bparry\b/i.test(textOf(usage)) && !/\d/.test(textOf(objectOf(calc).damage));

/**
 * Every weapon. An item's goes with the item, and one that is rolled at exactly one of its `skills` follows that skill.
 * Those of `psi` rows are their abilities' to use, and are marked `ofAbility`, apart from any Parry.
 */
export function attacksOf(
  file: GcsFile,
  skills: OtherSkill[],
  psi: ReadonlySet<GcsRow>,
): (GurpsAttack & { ofAbility?: true })[] {
  const items = itemIds(file);
  const owners = [...items.keys(), ...allRows([...file.traits, ...file.skills, ...file.spells])].filter(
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
      const itemId = items.get(owner);
      const attack = {
        id: idOf('weapon', owner.id || owner.name, weapon.usage),
        name: shortName(attackName(owner.name, textOf(weapon.usage))),
        skillId: skill?.id ?? null,
        level: level && Math.floor(level),
        damage: shortName(textOf(calc.damage)),
        parry: defence(calc.parry),
        block: defence(calc.block),
        ranged: isRanged(weapon),
        notes: notes.filter(Boolean).join('\n'),
        ...(itemId && { itemId }),
      };
      if (!psi.has(owner)) return attack;
      const parry = isParry(weapon) ? (attack.parry ?? attack.level) : attack.parry;
      return parry === null && attack.block === null
        ? { ...attack, ofAbility: true as const }
        : { ...attack, skillId: null, level: null, damage: '', parry };
    }),
  );
}
