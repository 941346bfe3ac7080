import type { JsonObject } from '~/formats/file/json';
import { LIMITS } from '~/rules/common/data/limits';
import { fixed, type PowerEffect, perLevel } from '~/rules/common/effects/effects';
import type { Ability, SkillAttribute } from '~/rules/gurps/psi/ability';
import { damageIn } from './ability-text';
import { changesIn } from './changes';
import { bonusTo, featuresOf } from './features';
import { usualAbility } from './fields';
import type { GcsFile } from './file';
import { abilityName, type Line } from './lines';
import { type GcsRow, numberOf, objectOf, skillLevel, textOf } from './row';
import { isParry, isRanged, weaponsOf } from './weapons';

type Rows = Pick<Line, 'row' | 'parts' | 'name'>;

const rowsOf = ({ row, parts }: Rows): GcsRow[] => [row, ...parts];

/** The weapon that using an ability stands for: the first that deals damage, or else the first of all. */
export function weaponOf(line: Rows): JsonObject | undefined {
  const weapons = rowsOf(line)
    .flatMap(weaponsOf)
    .filter((weapon) => !isParry(weapon));
  return weapons.find(({ calc }) => /\d/.test(textOf(objectOf(calc).damage))) ?? weapons[0];
}

export const weaponLevel = (line: Rows): number | null =>
  Math.floor(skillLevel(objectOf(weaponOf(line)?.calc)) ?? 0) || null;

const PASSIVE =
  /^(danger sense|compartmentalized mind|mind shield|mindlink|special rapport|precognition|common sense|intuition|illuminated|(dark|night|hyperspectral) vision|infravision|resistant|immunity|life extension|doesn['’]t |extra |enhanced (time sense|tracking)|(minor|major) .*resistance)/i;

/** Whether an ability works by itself: by its name, by a modifier, or because all it does is change figures. */
export function isPassive(line: Rows, file: GcsFile): boolean {
  if (weaponOf(line)) return false;
  return rowsOf(line).some(
    (row) =>
      PASSIVE.test(row.name) ||
      row.modifiers.some(({ on, name }) => on && /^always on\b/i.test(name)) ||
      featuresOf(row, 'attribute_bonus').length > 0 ||
      changesIn(row, file).changes.some(({ when }) => !when) ||
      featuresOf(row, 'dr_bonus').length > 0,
  );
}

/** What the book has these traits roll against when no psi skill stands in. */
const ROLLED_AGAINST: [RegExp, SkillAttribute][] = [
  [
    /^(warp|jumper|snatcher|healing|psychometry|clairsentience|channeling|possession|telecommunication)\b/i,
    'iq',
  ],
  [/^mind (control|probe|reading)\b/i, 'iq'],
  [/^neutralize\b/i, 'will'],
  [/^detect\b/i, 'per'],
];

export const usualAttribute = (line: Rows): SkillAttribute | undefined =>
  ROLLED_AGAINST.find(([name]) => rowsOf(line).some((row) => name.test(row.name)))?.[1];

const YARDS_IN: Record<string, number> = { yard: 1, yd: 1, mile: 1_760 };

/** In yards: its weapon's farthest, or what a modifier limits it to. */
export function rangeIn(line: Rows): number | null {
  const weapon = weaponOf(line);
  const shown = textOf(objectOf(weapon?.calc).range ?? weapon?.range).replaceAll(',', '');
  const limits = rowsOf(line)
    .flatMap(({ modifiers }) => modifiers)
    .flatMap(({ on, name, notes }) => (on && /\brange\b/i.test(name) ? `${name} ${notes}` : []));
  const [, count, unit = 'yard'] =
    /^(?:\d+\/)?(\d+)$/.exec(shown) ??
    /(\d+) ?(yard|yd|mile)/.exec(limits.join(' ').replaceAll(',', '')) ??
    [];
  const yards = (numberOf(count) ?? 0) * (YARDS_IN[unit] ?? 1);
  return yards > 0 ? Math.min(yards, LIMITS.amount) : null;
}

/** What its weapon makes of an ability. One that is resisted is not defended against as well. */
export function asAttack(
  line: Rows,
  resistedBy: string,
): Pick<Ability, 'damage' | 'attack' | 'takesDistance' | 'onTarget'> {
  const weapon = weaponOf(line);
  if (!weapon) return {};
  const dealt = damageIn(line);
  const isAfflicting = !dealt.damage && !/\d/.test(textOf(objectOf(weapon.calc).damage));
  return {
    ...dealt,
    ...(isAfflicting && { onTarget: { name: '', changes: [], lasts: null } }),
    ...(!resistedBy && (isRanged(weapon) ? { attack: 'ranged', takesDistance: true } : { attack: 'melee' })),
  };
}

/** What an ability does to its user: what its traits do, growing with its level, or else what is usual for its name. */
export function effectOnUser(
  line: Rows,
  power: string,
  level: number,
  file: GcsFile,
): PowerEffect | undefined {
  const rows = rowsOf(line);
  const changes = rows.flatMap((row) => {
    const next = row.level === level ? changesIn({ ...row, level: level + 1 }, file).changes : [];
    return changesIn(row, file).changes.map((change, i) => {
      const step = (next[i]?.value ?? change.value) - change.value;
      const value = step === 0 ? fixed(change.value) : perLevel(step, 1, change.value - step * level);
      return { ...change, value };
    });
  });
  const usual = usualAbility(abilityName(line), power).onUser;
  // GCS has put a bonus to Dodge or to a skill into that figure already.
  const isInFile = ({ to }: PowerEffect['changes'][number]): boolean =>
    changes.some((change) => change.to === to && to !== 'roll') ||
    rows.some((row) =>
      to === 'dodge' ? bonusTo(row, to) : to === 'roll' && featuresOf(row, 'skill_bonus').length,
    );
  const all = [...changes, ...(usual?.changes.filter((change) => !isInFile(change)) ?? [])];
  return all.length > 0
    ? { name: '', lasts: null, ...usual, changes: all.slice(0, LIMITS.changes) }
    : undefined;
}
