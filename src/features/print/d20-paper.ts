import { diceName } from '~/rules/common/dice/dice';
import { duration } from '~/rules/common/time/time';
import { counted, dotted, figure, plus, signed } from '~/rules/common/words';
import { totalStrain } from '~/rules/d20/play/status';
import { ABILITIES, COMPONENTS, type Power, SAVES } from '~/rules/d20/psi/power';
import { effectOf, rollBonus, saveDc } from '~/rules/d20/psi/power-numbers';
import { isFullAttack } from '~/rules/d20/rolls/attack';
import { BLOCK_MINUTES, type D20Character, DAILY_MINUTES, TICK } from '~/rules/d20/schema';
import { newD20Play } from '~/rules/d20/sheet/build';
import {
  disciplineOf,
  isUsable,
  lacksScore,
  modifierOf,
  strainOf,
  threshold,
} from '~/rules/d20/sheet/numbers';
import { powersIn } from '~/rules/d20/sheet/revise';
import { ABILITY_NAMES, rangeName, SAVE_NAMES } from '~/rules/d20/sheet/words';
import { D20_RULES } from '~/rules/d20/system';
import { defenceStats, effectNotes, listsOf } from './lists';
import type { Paper, TableRow } from './paper';

const AGAINST = { ac: 'vs AC', dc: 'vs DC', opposed: 'opposed', optional: 'if asked' };

function rollOf(rested: D20Character, power: Power): string {
  if (power.against === 'nothing') return '';
  const dc = power.against === 'dc' && power.dc !== null && figure(power.dc);
  return [
    plus('d20', rollBonus(rested, power).total),
    power.touchAttack && power.against === 'ac' ? 'vs touch AC' : AGAINST[power.against],
    dc,
    power.rollTo === 'apply' && 'to apply',
  ]
    .filter(Boolean)
    .join(' ');
}

function notesOf(rested: D20Character, power: Power): string {
  const effect = effectOf(rested, power);
  const dice =
    effect && (effect.bonus.total ? plus(diceName(effect.dice), effect.bonus.total) : diceName(effect.dice));
  const save = saveDc(rested, power);
  return dotted([
    !isUsable(rested.sheet, power) && `Needs Rank ${power.rank}`,
    effect && `${dice} ${effect.label}`,
    power.save &&
      save &&
      `${SAVE_NAMES[power.save]} DC ${figure(save.total)}${power.onSave === 'negates' ? ' negates' : ''}`,
    ...effectNotes(rested, power, disciplineOf(rested.sheet, power).ranks),
    power.area,
    power.familiarity && `DC by ${power.familiarity}`,
    power.mayTake10Or20 && 'may take 10 or 20',
    power.holdsAsleep && 'holds asleep',
    power.maintainsMany && 'may hold several',
    COMPONENTS.filter((component) => power.components[component]).join(', '),
  ]);
}

const rowOf = (rested: D20Character, power: Power): TableRow => ({
  id: power.id,
  description: power.description,
  cells: [
    power.name,
    power.drain ?? 'Granted',
    strainOf(power) || '',
    rangeName(power.range),
    rollOf(rested, power),
    notesOf(rested, power),
  ],
});

function reminders({ rulings, sheet }: D20Character): Paper['reminders'] {
  return [
    ['Money', dotted(Object.entries(sheet.money ?? {}).map(([coin, n]) => n > 0 && `${n} ${coin}`))],
    [
      'Rolls',
      `${rulings.tiesSucceed ? 'Meet' : 'Beat'} the DC. Subtract your Strain${rulings.strainLowersSaveDc ? ' (from save DCs too)' : ''}, 4 per missing component, and 1 per range increment ${rulings.exactIncrementIsFree ? 'passed' : 'reached'}, out to ten. A failure ${rulings.failureCostsDrain ? 'still costs its' : 'costs no'} Drain.`,
    ],
    ['Distracted', 'Concentration + 5 must meet the distraction’s DC + half the power’s Rank.'],
    [
      'Strain',
      `Every ${duration(TICK)}, each 3 Strain adds 1 Drain. A missed day adds ${sheet.classLevel} Strain, which ${rulings.missedDaysCauseDrain ? 'counts for this while you are awake and not meditating' : 'does not count for this'}.`,
    ],
    [
      'Overload',
      `Above Threshold you pass out, and take the excess as subdual damage ${rulings.overloadDamage === 'onWaking' ? 'when woken' : 'at once'}.`,
    ],
    [
      'Meditation',
      `Each ${BLOCK_MINUTES} minutes heals a quarter of Threshold in Drain. Sit an hour a day, and one more for each day missed.`,
    ],
  ];
}

const fullAttacksLine = (rested: D20Character): string =>
  D20_RULES.rolls(rested)
    .flatMap(({ key, detail }) => (isFullAttack(key) ? detail : []))
    .join('; or ');

const MISSED_DAY_BOXES = 7;

/** Bonuses and DCs are those of a rested character, since Strain changes on paper too. */
export function d20Paper(character: D20Character): Paper {
  const { sheet, play } = character;
  const rested = { ...character, play: newD20Play() };
  const limit = threshold(character).total;
  return {
    stats: [
      ABILITIES.map((key) => [
        ABILITY_NAMES[key],
        lacksScore(sheet, key) ? '—' : `${sheet.scores[key]} (${signed(modifierOf(sheet, key))})`,
      ]),
      [
        ['Threshold', limit],
        ['Class level', sheet.classLevel],
        ['Experience', sheet.experience ?? ''],
        ['Concentration', signed(sheet.concentration)],
        ['Initiative', signed(sheet.initiative)],
      ],
      [
        ...defenceStats([...D20_RULES.defences(rested), ...D20_RULES.otherDefences(rested)]),
        ...SAVES.map((save): [string, string] => [SAVE_NAMES[save], signed(sheet.saves[save])]),
      ],
    ],
    tracks: [
      { label: 'Drain', hint: `with Strain, at most ${limit}`, boxes: limit, used: play.drain },
      { label: 'Strain', hint: 'a penalty to psi', boxes: limit, used: totalStrain(character) },
      {
        label: 'Damage',
        hint: counted(sheet.hitPoints, 'hit point'),
        boxes: sheet.hitPoints,
        used: play.damage,
      },
      {
        label: 'Subdual',
        hint: `heals ${sheet.characterLevel} an hour`,
        boxes: sheet.hitPoints,
        used: play.subdual,
      },
      {
        label: 'Meditation',
        hint: `${BLOCK_MINUTES} minutes a box`,
        boxes: DAILY_MINUTES / BLOCK_MINUTES,
        used: Math.floor(play.meditation.today / BLOCK_MINUTES),
      },
      {
        label: 'Missed days',
        hint: `${sheet.classLevel} Strain each`,
        boxes: MISSED_DAY_BOXES,
        used: play.missedDays,
      },
    ],
    tables: sheet.disciplines.map((discipline) => ({
      head: [`${discipline.name} ${discipline.ranks}`, 'Drain', 'Strain', 'Range', 'Roll', 'Notes'],
      rows: powersIn(sheet, discipline).map((power) => rowOf(rested, power)),
    })),
    lists: listsOf(rested),
    widths: [23, 8.5, 6, 10, 21],
    reminders: [['Full attack', fullAttacksLine(rested)], ...reminders(character)],
  };
}
