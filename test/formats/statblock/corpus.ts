import { existsSync, readFileSync } from 'node:fs';
import { isEqual } from 'es-toolkit';
import { shelfOf } from '~/formats/packs/shelf';
import { creatureOf } from '~/formats/statblock/creature/creature';
import { FIGURES } from '~/formats/statblock/creature/figures';
import { blocksOf } from '~/formats/statblock/split/blocks';
import { fullAttacksOf } from '~/rules/d20/rolls/attack';
import { readAttackDamage } from '~/rules/d20/rolls/attack-damage';

/** Published blocks with independent expected values. They are Open Game Content, and no part of the project. */
const FOLDER = process.env.STAT_BLOCKS ?? '../shared/statblocks';

export const hasCorpus = existsSync(FOLDER);

export const LAYOUTS = [
  '35-srd-table',
  '35-srd-table-multi',
  '35-paragraph',
  '30-srd',
  'pathfinder-monsters',
  'pathfinder-npcs',
];

export const samplesOf = (layout) =>
  readFileSync(`${FOLDER}/${layout}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const SHELF = shelfOf([], []);
export const creaturesIn = (text) => blocksOf(text).map((block) => creatureOf(block, {}, SHELF));

const KEYS = {
  hp: 'hitPoints',
  touch: 'touchAc',
  flatFooted: 'flatFootedAc',
  fort: 'fortitude',
  ref: 'reflex',
};
const COMPARED = [
  'hp',
  'ac',
  'touch',
  'flatFooted',
  'initiative',
  'fort',
  'ref',
  'will',
  'str',
  'dex',
  'con',
  'int',
  'wis',
  'cha',
];

const dice = (damage) => /^[1-9]\d*(d\d+)?([+-]\d+)?/.exec(damage ?? '')?.[0] ?? '';
const extraDice = (damage) => readAttackDamage(damage).extra.map(({ dice, bonus }) => [dice, bonus]);
const stem = (name) =>
  name
    .toLowerCase()
    .replace(/\(.*\)|plus\d|[^a-z]/g, '')
    .replace(/hooves/, 'hoof')
    .replace(/ae$/, 'a')
    .replace(/e?s?$/, '');

function isSameAttack(row, { name, count, bonus, damage, ranged, critical = '', extra = '' }) {
  return (
    (stem(name).includes(stem(row.name)) || stem(row.name).includes(stem(name))) &&
    (row.count ?? 1) === count &&
    isEqual([row.bonus, ...(row.further ?? [])], bonus) &&
    dice(row.damage) === dice(damage) &&
    (!extra || isEqual(extraDice(row.damage), extraDice(`${damage ?? ''} ${extra}`))) &&
    !!row.ranged === ranged &&
    row.threat === Number(/(\d+)-20/.exec(critical)?.[1] ?? 20) &&
    row.multiplier === Number(/x(\d)/.exec(critical)?.[1] ?? 2)
  );
}

function hasFullAttacks({ attacks }, expected) {
  // The source for Pathfinder leaves out extra dice, and attacks that have no dice at all.
  const listsDiceless = expected.flat().some(({ damage }) => !dice(damage));
  const compared = attacks.filter(({ damage }) => listsDiceless || dice(damage));
  const read = fullAttacksOf(compared).filter(({ key }) => /^full:\d/.test(key));
  const isSame = (rows, wanted) =>
    rows?.length === wanted.length && wanted.every((one) => rows.some((row) => isSameAttack(row, one)));
  return read.length === expected.length && expected.every((wanted, i) => isSame(read[i].attacks, wanted));
}

/** The expected attacks contradict the text, which wins: a bonus differs, or one hand's damage stands for all. */
const SLIPS = ['Blue, 1st-Level Psion (Telepath)', 'Holy Warrior', 'Sage', 'Xill'];

/** For each creature, whether all its figures and all its full attacks were read right, and if not, whether that is marked. */
export function judge({ text, creatures }) {
  const read = creaturesIn(text);
  return creatures.flatMap((expected, i) => {
    if (expected.unmatched) return [];
    const creature = read.length === creatures.length ? read[i] : undefined;
    const isKnown = (key) => key in expected && !(key in { ...expected.disputed, ...expected.notPrinted });
    const isMarked = (part) => !!creature?.doubts.some((doubt) => doubt.part === part);
    const wrong = COMPARED.filter(
      (key) => isKnown(key) && creature?.figures[KEYS[key] ?? key] !== expected[key],
    );
    return {
      expected,
      creature,
      wrong,
      figures: {
        right: wrong.length === 0,
        marked: wrong.every((key) => isMarked(FIGURES[KEYS[key] ?? key].part)),
      },
      attacks:
        isKnown('attacks') && !SLIPS.includes(expected.name)
          ? {
              right: !!creature && hasFullAttacks(creature.sheet, expected.attacks),
              marked: isMarked('attacks'),
            }
          : undefined,
    };
  });
}
