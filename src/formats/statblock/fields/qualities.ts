import { STOCK_TRAITS, stockChanges } from '~/content/stock-traits';
import { cutAt, isQuoted, lastBracket, unquoted } from '~/formats/brackets';
import { squeeze } from '~/formats/powers/columns';
import { itemsIn, nameIn, plainSigns, type Rows, withDetails } from '~/formats/statblock/text';
import type { Trait } from '~/rules/common/body/traits';
import { LIMITS } from '~/rules/common/data/limits';
import { type Change, has, only } from '~/rules/common/effects/effects';
import { readChanges } from './changes';

export type TraitRow = Omit<Trait, 'id'>;

/** `uncounted` are qualities that sound as if they change damage, but came in as notes alone. */
export type Qualities = Rows<TraitRow> & { uncounted: string[] };

export const traitRow = (name: string, changes: Change[] = [], notes = ''): TraitRow => ({
  name: name.slice(0, LIMITS.name),
  notes,
  ...(changes.length > 0 && { changes }),
});

const stock = (name: string, stockName: string, level = 1, detail = ''): TraitRow =>
  traitRow(name, stockChanges('d20', stockName, level, detail));

const reminder = (words: string): Change => has('targetNote', words.slice(0, LIMITS.name));
const MINDLESS = reminder('immune to mind-affecting powers');
const NO_CRITICALS = reminder('takes no critical hits');

/** What a type or subtype stands for, where a block names it and spells nothing out. */
const BY_TYPE: Record<string, Change[]> = {
  undead: stockChanges('d20', 'Undead'),
  construct: stockChanges('d20', 'Construct'),
  plant: [MINDLESS, NO_CRITICALS],
  ooze: [MINDLESS, NO_CRITICALS],
  elemental: [NO_CRITICALS],
  swarm: [NO_CRITICALS, reminder('may take less from weapons, and half as much again from an area')],
  incorporeal: [reminder('most attacks pass through, or may miss')],
  mindless: [MINDLESS],
  fire: [has('immunity', 'fire'), has('vulnerability', 'cold')],
  cold: [has('immunity', 'cold'), has('vulnerability', 'fire')],
};

export function typeTrait(type: string): TraitRow | undefined {
  const changes = Object.hasOwn(BY_TYPE, type) ? BY_TYPE[type] : undefined;
  return changes && traitRow(nameIn(type === 'fire' || type === 'cold' ? `${type} subtype` : type), changes);
}

const FEATS = new Map(
  STOCK_TRAITS.d20.filter(({ level, asks }) => !level && !asks).map((one) => [squeeze(one.name), one]),
);

const AMOUNT = ':? ?(\\d{1,3})(?!\\d)';
const QUALITIES: [pattern: RegExp, read: (amount: number, words: string) => TraitRow][] = [
  [
    new RegExp(`^(?:damage ?reduction|dr)${AMOUNT}(?: ?/ ?(.{1,150}))?$`, 'i'),
    (n, bypass) =>
      stock(
        `Damage reduction ${n}/${/\w/.test(bypass) ? bypass : '–'}`,
        'Damage reduction',
        n,
        /\w/.test(bypass) ? bypass.replace(/^\+\d$/, '$& weapon') : '',
      ),
  ],
  [
    new RegExp(`^(?:spell ?resistance|sr)${AMOUNT}$`, 'i'),
    (n) => stock(`Spell resistance ${n}`, 'Spell resistance', n),
  ],
  [
    new RegExp(`^(?:power ?resistance|pr)${AMOUNT}$`, 'i'),
    (n) => stock(`Power resistance ${n}`, 'Power resistance', n),
  ],
  [
    new RegExp(`^fast ?healing${AMOUNT}(?: \\((.{1,150})\\))?$`, 'i'),
    (n, when) =>
      traitRow(
        `Fast healing ${n}`,
        stockChanges('d20', 'Fast healing', n).map((change) => (when ? only(when, change) : change)),
      ),
  ],
  [
    new RegExp(`^regeneration${AMOUNT}(?: ?[(/]([^()]{1,150})\\)?)?$`, 'i'),
    (n, kinds) => stock(`Regeneration ${n}`, 'Regeneration', n, kinds),
  ],
];

const ENERGIES = 'acid|cold|electricity|fire|sonic|force|(?:negative|positive) energy';
const AFFLICTIONS =
  'poisons?|diseases?|sleep|paralysis|petrification|polymorph(?:ing)?|stunning|charms?|fear|magic|critical hits|mind-affecting';
const ENERGY = new RegExp(`^(${ENERGIES})(?: damage)?(?: (\\d{1,3}))?$`, 'i');
/** A list of immunities runs on for as long as its items are these. */
const DANGER = new RegExp(`^(?:${ENERGIES}|${AFFLICTIONS})(?: effects| damage| \\d+)?$`, 'i');
const WARD_FIRST = /^(immun|resist|vulnerab)[a-z]*( to| against)?:? (.+)$/i;
const WARD_LAST = /^([a-z -]{1,60}?) ?(immun|resist|vulnerab)(?:ity|ance|ility)(?: (\d+))?$/i;
const SOUNDS_COUNTED =
  /(?<!turn |channel )resist|immun|vulnerab|reduction|regenerat|fast heal|^[dsp]r\b|qualities$/i;
const RUN_TOGETHER =
  /(?<=\d) (?:and )?(?=[a-z]+ resistance \d|immun|vulnerab|damage red|fast heal|regenerat)/gi;

const dangersIn = (words: string): string[] => cutAt(words, / and | & /g);

function wardAgainst(ward: string, danger: string, shared?: string): TraitRow {
  const [, energy, amount = shared] = ENERGY.exec(danger.toLowerCase()) ?? [];
  if (ward === 'resist')
    return energy && amount
      ? stock(`Resistance to ${energy} ${amount}`, 'Resistance', Number(amount), energy)
      : traitRow(`Resistance to ${danger}`);
  const name = ward === 'immun' ? 'Immunity' : 'Vulnerability';
  if (energy) return stock(`${name} to ${energy}`, name, 1, energy);
  if (/ traits$/i.test(danger)) return plainQuality(danger);
  return traitRow(`${name} to ${danger}`, [
    reminder(ward === 'immun' ? 'is not affected by it' : 'suffers more from it'),
  ]);
}

function plainQuality(item: string): TraitRow {
  for (const [pattern, read] of QUALITIES) {
    const [, amount, words = ''] = pattern.exec(item) ?? [];
    if (amount) return read(Number(amount), words);
  }
  // A bonus feat is printed with a raised B, which a copy sets beside it.
  const name = item.replace(/(?<=[a-z)]) ?B$|\*+$| \((?:Ex|Su|Sp|Ps)\)/, '');
  const [, type = '', suffix] = /^(\w+)( traits| subtype)?$/.exec(name.toLowerCase()) ?? [];
  const feat = FEATS.get(squeeze(name));
  const [short] = name.length > LIMITS.name ? lastBracket(name) : [name];
  return (
    ((suffix || !ENERGY.test(type)) && typeTrait(type)) ||
    traitRow(nameIn(short), feat?.changes(1, ''), short.length > LIMITS.name || short !== name ? name : '')
  );
}

/** A name in quotes, or with details after it, has the changes and notes that are given, and no others. */
function asGiven(name: string, details: string[]): TraitRow | undefined {
  const changes = details.filter((detail) => !isQuoted(detail)).map(readChanges);
  if (changes.includes(undefined)) return undefined;
  return traitRow(
    nameIn(name),
    changes.flatMap((some) => some ?? []),
    unquoted(details.find(isQuoted) ?? ''),
  );
}

function readClause(clause: string, { rows, unread }: Qualities): void {
  /** "Immune acid, sleep" takes the rest of its clause, and "immunity to acid, sleep" only more dangers. */
  let open: { ward: string; takesAll: boolean } | undefined;
  /** The "cold" of "cold, fire and acid resistance 10". */
  let waiting: string[] = [];
  for (const item of itemsIn(clause).flatMap((words) => cutAt(words, RUN_TOGETHER))) {
    const [name, details] = withDetails(item);
    const [, first, to, after = ''] = WARD_FIRST.exec(item) ?? [];
    const [, before = '', last, amount] = WARD_LAST.exec(item) ?? [];
    const areDangers = dangersIn(item).every((danger) => DANGER.test(danger));
    const isOwn = QUALITIES.some(([pattern]) => pattern.test(item));
    if (details.length > 0 || isQuoted(name)) {
      const row = asGiven(name, details);
      if (row) rows.push(row);
      else unread.push(item);
      open = undefined;
    } else if (first) {
      const ward = first.toLowerCase();
      open = { ward, takesAll: !to };
      rows.push(...dangersIn(after).map((danger) => wardAgainst(ward, danger, /\d+$/.exec(after)?.[0])));
    } else if (last && !isOwn && dangersIn(before).every((danger) => DANGER.test(danger))) {
      rows.length -= waiting.length;
      rows.push(
        ...[...waiting, ...dangersIn(before.toLowerCase())].map((danger) =>
          wardAgainst(last.toLowerCase(), danger, amount),
        ),
      );
      open = undefined;
    } else if (open && !isOwn && (open.takesAll || areDangers)) {
      const { ward } = open;
      rows.push(...dangersIn(item).map((danger) => wardAgainst(ward, danger)));
      if (!open.takesAll && item.includes(' and ')) open = undefined;
    } else {
      rows.push(plainQuality(item));
      [open, waiting] = [undefined, areDangers ? [...waiting.slice(-10), item.toLowerCase()] : []];
      continue;
    }
    waiting = [];
  }
}

/** Feats and qualities: "Dodge, damage reduction 5/magic, immunity to cold and poison, regeneration 5 (fire)". */
export function readQualities(text: string): Qualities {
  const read: Qualities = { rows: [], unread: [], uncounted: [] };
  for (const clause of cutAt(plainSigns(text), /[;\n]/g)) readClause(clause, read);
  for (const { name, notes, changes } of read.rows) {
    const isCounted = changes?.some(({ to, which }) => to !== 'targetNote' || !/\(/.test(which));
    if (!isCounted && !notes && SOUNDS_COUNTED.test(lastBracket(name)[0])) read.uncounted.push(name);
  }
  return read;
}
