import { isQuoted, unquoted } from '~/formats/brackets';
import type { Shelf } from '~/formats/packs/shelf';
import { hasFinesse } from '~/formats/statblock/fields/attacks';
import type { Figure, Figures } from '~/formats/statblock/fields/figures';
import { readGear } from '~/formats/statblock/fields/gear';
import { readThresholdModifiers } from '~/formats/statblock/fields/psi';
import { readSkills } from '~/formats/statblock/fields/skills';
import { fieldsOf, type Lists, listsOf, type Part, valuesOf } from '~/formats/statblock/parts';
import type { Block } from '~/formats/statblock/split/blocks';
import { nameIn, notUnderstood, numberIn, plainSigns } from '~/formats/statblock/text';
import { LIMITS } from '~/rules/common/data/limits';
import { sameName } from '~/rules/common/words';
import { ABILITIES } from '~/rules/d20/psi/power';
import { type D20Sheet, DEFAULT_D20_RULINGS, MOST_EXPERIENCE } from '~/rules/d20/schema';
import { newD20Character } from '~/rules/d20/sheet/build';
import { modifierOf } from '~/rules/d20/sheet/numbers';
import { attacksOf } from './attacks';
import { type Doubt, statedFigures, wholeFigures } from './figures';
import { withPsi } from './psi';
import { bonusTraits, skillBonuses, traitsOf } from './traits';

/** What the player has put in place of what was read. */
export type Corrections = { name?: string; figures?: Figures; lists?: Partial<Lists> };

export type Creature = {
  name: string;
  sheet: D20Sheet;
  figures: Record<Figure, number | null>;
  lists: Lists;
  doubts: Doubt[];
};

/** "Grak: Male orc barbarian 3;" is Grak. */
function nameOf(block: Block): string {
  const [line = ''] = [...valuesOf(block, 'name'), ...block.heading];
  const name = line.replace(/(?<![ ;:,—-])[ ;:,—-]+$/, '');
  if (isQuoted(name)) return unquoted(name).slice(0, LIMITS.name);
  return nameIn(name.replace(/(?:[:,] (?:fe)?male\b| \(CR\b).*|\*+$/is, '').replace(/\s+/g, ' '));
}

/** Figures given twice, and lines among the figures that have numbers but no label that Mindkeep knows. */
function strayDoubts(block: Block): string[] {
  const { fields } = block;
  const first = fields.findIndex(({ key }) => /^(hit|ac|init)/.test(key));
  const last = fields.findLastIndex(
    ({ key }) => !['loose', 'prose', 'ability', 'heading', 'again'].includes(key),
  );
  const isStray = (line: string, i: number): boolean =>
    /\d/.test(line) &&
    (/^Uneven row/.test(line) ||
      (i > first && line.length < 100 && !/\.$/.test(line) && (i < last || /^[^:]{1,30}: /.test(line))));
  const strays = fields.flatMap(({ key, text }, i) =>
    key === 'loose' ? text.split('\n').filter((line) => isStray(line, i)) : [],
  );
  const again = fieldsOf(block, 'again').slice(0, 1);
  return [
    ...strays.slice(0, 10).map(notUnderstood),
    ...again.map(({ text }) => `More figures follow, from “${text.slice(0, 40)}”. The first ones were read.`),
    ...(block.source.length > LIMITS.text
      ? ['Its text is too long for the notes, and its end is left out.']
      : []),
  ];
}

/** An attack that stands under no label for attacks. */
const strayAttacks = (block: Block): string[] =>
  fieldsOf(block, 'loose', 'kept')
    .flatMap(({ text }) => text.split('\n'))
    .filter(
      (line) => line.length < 300 && !line.endsWith('.') && /\+\d+ (melee |ranged )?\(\d+d\d/.test(line),
    )
    .slice(0, 10)
    .map(notUnderstood);

const BLANK = newD20Character('', { id: '', now: 0 }, DEFAULT_D20_RULINGS).sheet;

function sheetOf(figures: Creature['figures']): D20Sheet {
  const whole = (key: Figure): number => figures[key] ?? 10;
  const absentScores = ABILITIES.filter((key) => figures[key] === null);
  const { touchAc, flatFootedAc } = figures;
  return {
    ...BLANK,
    scores: Object.fromEntries(ABILITIES.map((key) => [key, whole(key)])) as D20Sheet['scores'],
    ...(absentScores.length > 0 && { absentScores }),
    classLevel: whole('classLevel'),
    characterLevel: whole('characterLevel'),
    bonusRanks: whole('bonusRanks'),
    hitPoints: whole('hitPoints'),
    initiative: whole('initiative'),
    ac: whole('ac'),
    ...(touchAc !== null && { touchAc }),
    ...(flatFootedAc !== null && { flatFootedAc }),
    saves: { fortitude: whole('fortitude'), reflex: whole('reflex'), will: whole('will') },
  };
}

/** Reads each field of a block. Whatever could not be read, or had to be filled in, is among its doubts. */
export function creatureOf(block: Block, corrections: Corrections, shelf: Shelf): Creature {
  const doubts: Doubt[] = [];
  const mark = (part: Part, texts: string[]): void => {
    for (const text of texts) doubts.push({ part, text });
  };
  let made = 0;
  const newId = (): string => `row-${++made}`;
  const withIds = <T>(part: Part, rows: T[]): (T & { id: string })[] => {
    if (rows.length > LIMITS.rows) mark(part, [`Only the first ${LIMITS.rows} were read.`]);
    return rows.slice(0, LIMITS.rows).map((row) => ({ id: newId(), ...row }));
  };

  const name = corrections.name ?? nameOf(block);
  if (!name) mark('name', ['No name was found.']);
  const lists = listsOf(block);
  for (const [list, text] of Object.entries(corrections.lists ?? {})) lists[list as keyof Lists] = text;

  const stated = statedFigures(block, lists.ranks !== '');
  for (const [part, read] of Object.entries(stated)) mark(part as Part, read.doubts);
  const { figures, doubts: gaps } = wholeFigures(
    Object.assign({}, ...Object.values(stated).map((read) => read.figures), corrections.figures),
  );
  doubts.push(...gaps);
  const sheet = sheetOf(figures);

  const skills = readSkills(lists.skills);
  const bonuses = skillBonuses(skills);
  const concentration = skills.rows.find((skill) => sameName(skill.name, 'Concentration'));
  sheet.concentration = concentration?.bonus ?? modifierOf(sheet, 'con');
  sheet.skills = withIds(
    'skills',
    skills.rows.filter((skill) => skill !== concentration),
  );
  mark('skills', [...skills.unread.map(notUnderstood), ...bonuses.doubts]);
  if (!concentration && sheet.classLevel > 0)
    mark('skills', ['Concentration was not found, so it is the Con modifier.']);

  const traits = traitsOf(block, lists.qualities);
  mark('traits', traits.doubts);
  sheet.traits = withIds('traits', [
    ...traits.value,
    ...bonusTraits('AC bonus', stated.ac?.changes ?? []),
    ...bonusTraits('Save bonus', stated.saves?.changes ?? []),
    ...bonusTraits('Skill bonus', bonuses.value),
  ]);

  const gear = readGear(lists.gear);
  const items = withIds('gear', gear.rows);
  const idOf = (item?: string): string | undefined =>
    item === undefined ? undefined : items.find((one) => one.name === item)?.id;
  sheet.gear = items.map(({ container, ...item }) => ({
    ...item,
    ...(idOf(container) && { containerId: idOf(container) }),
  }));
  mark('gear', gear.unread.map(notUnderstood));
  if (gear.money) sheet.money = gear.money;
  for (const text of valuesOf(block, 'experience')) {
    if (/^[\d,]+$/.test(text) && numberIn(text) <= MOST_EXPERIENCE) sheet.experience = numberIn(text);
    else mark('gear', [notUnderstood(text)]);
  }

  const attacks = attacksOf(lists, hasFinesse(sheet));
  sheet.attacks = withIds('attacks', attacks.value).map(({ weapon, ...row }) => ({
    ...row,
    ...(idOf(weapon) && { itemId: idOf(weapon) }),
  }));
  mark('attacks', [...attacks.doubts, ...strayAttacks(block)]);

  const modifiers = readThresholdModifiers(valuesOf(block, 'threshold').join(', '));
  sheet.thresholdModifiers = modifiers.rows;
  const psi = withPsi(sheet, { ...lists, ranks: plainSigns(lists.ranks) }, shelf, newId);
  mark('psi', [...modifiers.unread.map(notUnderstood), ...psi.doubts]);
  mark('notes', strayDoubts(block));
  return { name, sheet: psi.value, figures, lists, doubts };
}
