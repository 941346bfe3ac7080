import { nameKey } from '~/rules/common/words';
import { type GcsRow, numberOf, qualified } from './row';
import {
  containerSign,
  hasOtherSource,
  isNamedForPsi,
  modifierSign,
  pageSign,
  type Sign,
  strongest,
  tagSign,
  talentSubject,
} from './signs';

/** One line of a sheet: a row of its own, or a container whose `parts` make up one ability. */
export type Line = { row: GcsRow; parts: GcsRow[]; name: string; sign: Sign | undefined };

/** What a row takes from the containers around it. */
type Around = { container?: Sign; modifier?: Sign; otherSource?: boolean };

/** "Jolt 4", "Jolt 4 (Racial)", "Jolt, Level 4" or "Jolt (Level 4)". */
const LEVEL_IN_NAME = /(?:,? level)? (\d{1,3})(?=$| \([^(]*$)| \(level (\d{1,3})\)$/i;
export const LEVEL_IN_MODIFIER = /_(\d{1,3})$/;
const GROUP = /\b(abilities|powers|advantages|traits|perks|template|package|lens)\b/i;

const withoutLevel = (name: string): string => name.replace(LEVEL_IN_NAME, '');

export const levelInName = (name: string): number | null =>
  numberOf(LEVEL_IN_NAME.exec(name)?.slice(1).join(''));

const inside = (row: GcsRow, around: Around): Around => ({
  container: strongest([containerSign(row), around.container]),
  modifier: strongest([modifierSign(row), around.modifier]),
  otherSource: around.otherSource || hasOtherSource(row),
});

function signOf(row: GcsRow, around: Around): Sign | undefined {
  const modifier = strongest([modifierSign(row), around.modifier]);
  // Teleportation that is built as magic is not psi, whatever its container is called.
  if (!modifier && (around.otherSource || hasOtherSource(row))) return undefined;
  return strongest([tagSign(row), around.container, modifier, pageSign(row)]);
}

/** "Mental Blow 4" holding Affliction is one ability. "Telepathy" holding three abilities is a folder. */
function isOneAbility(row: GcsRow, lines: Line[], skills: ReadonlySet<string>): boolean {
  const parts = row.children ?? [];
  const hasSkill = ({ name }: GcsRow): boolean => skills.has(nameKey(withoutLevel(name)));
  if (parts.some((part) => part.children || talentSubject(part.name))) return false;
  if (parts.length === 0 || (!row.disabled && parts.every((part) => part.disabled))) return false;
  // A package is often called after the chief of its abilities.
  if (parts.length > 1 && parts.some(hasSkill)) return false;
  if (
    isNamedForPsi(row.name) ||
    GROUP.test(row.name) ||
    /^(ancestry|race|alternative)/.test(row.containerType)
  ) {
    return false;
  }
  // "Mentalist 250" ends in a number too, but holds more than psi.
  if (hasSkill(row) || (LEVEL_IN_NAME.test(row.name) && lines.every(({ sign }) => sign))) return true;
  const readyMade = parts.some((part) => pageSign(part) ?? tagSign(part));
  return !readyMade && (parts.length === 1 || pageSign(row) !== undefined);
}

/** Every trait, out of its containers. `skills` are the keys of the file's skill names. */
export function traitLines(rows: GcsRow[], skills: ReadonlySet<string>, around: Around = {}): Line[] {
  return rows.flatMap((row): Line[] => {
    if (!row.children) return [{ row, parts: [], name: row.name, sign: signOf(row, around) }];
    const within = inside(row, around);
    const lines = traitLines(row.children, skills, within);
    const sign = strongest([
      ...lines.map((line) => line.sign),
      within.otherSource ? undefined : pageSign(row),
    ]);
    if (!sign || !isOneAbility(row, lines, skills)) return lines;
    return [
      { row, parts: row.children.filter((part) => row.disabled || !part.disabled), name: row.name, sign },
    ];
  });
}

export function skillLines(rows: GcsRow[], around: Around = {}): Line[] {
  return rows.flatMap((row) =>
    row.children
      ? skillLines(row.children, inside(row, around))
      : { row, parts: [], name: qualified(row.name, row.specialization), sign: signOf(row, around) },
  );
}

/** Built from the Basic Set, Telesend is a kind of Telecommunication, and gestalts look for it by name. */
export function abilityName({ row, name }: Pick<Line, 'row' | 'name'>): string {
  const isTelesend =
    /^telecommunication$/i.test(name) && row.modifiers.some((m) => m.on && /^telesend$/i.test(m.name));
  return isTelesend ? 'Telesend' : withoutLevel(name);
}

export const levelModifiers = (row: GcsRow): { level: number; on: boolean; flat: number }[] =>
  row.modifiers.flatMap(({ name, on, flat }) => {
    const level = LEVEL_IN_MODIFIER.exec(name)?.[1];
    return level ? { level: Number(level), on, flat } : [];
  });

/** An ability's level, from whichever of four places holds it. Null when none does. */
export function levelOf(row: GcsRow, parts: GcsRow[]): number | null {
  const chosen = levelModifiers(row).filter(({ on }) => on);
  if (chosen.length > 0) return chosen.reduce((most, { level }) => Math.max(most, level), 0);
  if (row.level) return row.level;
  const [only, other] = parts;
  return levelInName(row.name) ?? (only && !other ? levelOf(only, []) : null);
}

/** What a trait is to a psi, if it is psi at all. */
export type Role = 'ability' | 'talent' | 'aptitude' | 'familiarity' | 'reserve';

export function roleOf(name: string, isPower: (name: string) => boolean): Role {
  if (/^energy reserves?\b|^ER( |$)/i.test(name)) return 'reserve';
  if (/^gest?alt familiarity/i.test(name)) return 'familiarity';
  const subject = talentSubject(name);
  if (/^psi(onic)? aptitude/i.test(name) || /^psi(onics?)?$/i.test(subject ?? '')) return 'aptitude';
  return subject && isPower(subject) ? 'talent' : 'ability';
}

/** Drawbacks, backgrounds, spare notes and narrower Talents can carry psi tags, but are nothing that one uses. */
export const isUsable = ({ row, name }: Line): boolean =>
  row.points >= 0 &&
  !/^(\*|unusual background)/i.test(name) &&
  !row.tags.some((tag) => /^(disadvantage|quirk)$/i.test(tag)) &&
  (!/ talent$/i.test(name) || /^wild talent$/i.test(name));
