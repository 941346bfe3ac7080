/** A power list's columns: the heading that Mindkeep writes, then others that people use, the surest first. */
export const COLUMNS = {
  name: ['Name', 'Power', 'Power name', 'Powers', 'Title', 'Psionic power'],
  discipline: ['Discipline', 'Disc', 'School', 'Disciplines'],
  rank: [
    'Rank',
    'Ranks',
    'Required Rank',
    'Required Ranks',
    'Rank required',
    'Req Rank',
    'Min Rank',
    'Level',
    'Lvl',
  ],
  drain: ['Drain', 'Drain cost', 'Cost'],
  maintained: ['Maintained', 'Maintain', 'Maint', 'Is maintained', 'Maintainable', 'Sustained'],
  range: ['Range', 'Range increment', 'Increment', 'Range ft', 'Range in feet'],
  area: ['Area', 'Area of effect', 'AoE'],
  against: ['Roll', 'Against', 'Roll against', 'Rolls against', 'Vs'],
  touchAttack: ['Touch attack'],
  rollTo: ['Roll to', 'Roll when', 'Rolls to'],
  dc: ['DC', 'Fixed DC'],
  familiarity: ['Familiarity', 'Takes familiarity'],
  save: ['Save', 'Saving throw', 'Saves'],
  onSave: ['On a save', 'On save', 'Save effect'],
  components: ['Components', 'Component', 'Comp'],
  mayTake10Or20: ['Take 10 or 20', 'May take 10 or 20', 'Take 10', 'Take 10/20'],
  holdsAsleep: ['Holds asleep', 'Holds while asleep', 'Asleep'],
  maintainsMany: ['Maintain many', 'Maintained more than once', 'Multiple'],
  effect: ['Effect dice', 'Dice', 'Damage'],
  onUser: ['Effect on user', 'Effect on its user', 'On user', 'On self'],
  onTarget: ['Effect on target', 'Effect on its target', 'On target'],
  keyAbility: ['Key ability', 'Ability', 'Key stat'],
  description: ['Description', 'Desc', 'Text', 'Notes', 'Details', 'Effect', 'Summary'],
} as const;

export type Column = keyof typeof COLUMNS;

export const COLUMN_ORDER = Object.keys(COLUMNS) as Column[];

/** One power as it was written. Pages and spreadsheets are both cut into cells, which the player can correct. */
export type Cells = Partial<Record<Column, string>>;

/** Letters and digits alone, so that case, spacing and punctuation make no difference. */
export const squeeze = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** `doubt` is lower for the surer of two headings that mean one column. `unit` is what it has in brackets. */
export type Heading = { column: Column; doubt: number; unit: string };

const BY_SPELLING = new Map(
  COLUMN_ORDER.flatMap((column) =>
    COLUMNS[column].map((spelling, doubt) => [squeeze(spelling), { column, doubt }] as const),
  ),
);

const LONGEST_HEADING = 80;
const IN_BRACKETS = /[([](.*)[)\]]/;

/** "Range (ft)" and "Maintained?" are headings too. */
export function headingOf(text: string): Heading | undefined {
  const known = text.length <= LONGEST_HEADING && BY_SPELLING.get(squeeze(text.replace(IN_BRACKETS, '')));
  return known ? { ...known, unit: IN_BRACKETS.exec(text)?.[1] ?? '' } : undefined;
}
