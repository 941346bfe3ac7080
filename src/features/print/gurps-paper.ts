import { rowById } from '~/rules/common/data/rows';
import { QUANTITY_NAMES } from '~/rules/common/report';
import { duration } from '~/rules/common/time/time';
import { counted, dotted, figure, signed } from '~/rules/common/words';
import { damageResistance } from '~/rules/gurps/body/defences';
import { basicLift, basicMove, basicSpeed, encumbrance } from '~/rules/gurps/body/movement';
import { maximums, POOLS } from '~/rules/gurps/play/status';
import {
  type Ability,
  ATTRIBUTE_NAMES,
  type Attribute,
  capOf,
  type Skill,
  workingLevel,
} from '~/rules/gurps/psi/ability';
import { qpCostOf, rangeOf } from '~/rules/gurps/psi/attempt';
import { upkeepWords } from '~/rules/gurps/psi/words';
import type { GurpsCharacter, GurpsSheet, GurpsTrait, OtherRow } from '~/rules/gurps/schema';
import { newGurpsCharacter } from '~/rules/gurps/sheet/build';
import { ledger } from '~/rules/gurps/sheet/ledger';
import {
  skillLevel,
  skillOf,
  talentBonus,
  techniqueLevel,
  techniquesFor,
  universalTechnique,
} from '~/rules/gurps/sheet/numbers';
import { otherSkillLevel } from '~/rules/gurps/sheet/other-skills';
import { GURPS_RULES } from '~/rules/gurps/system';
import { defenceStats, effectNotes, listsOf } from './lists';
import type { Paper, TableRow } from './paper';

const techniquesOf = (sheet: GurpsSheet, skill: Skill): string =>
  [...techniquesFor(sheet, skill), universalTechnique(sheet, skill, 'jam')]
    .map((technique) => `${technique.name}\u00a0${figure(techniqueLevel(sheet, technique).total)}`)
    .join(', ');

function abilityRow(rested: GurpsCharacter, ability: Ability): TableRow {
  const { sheet } = rested;
  const { alwaysOn, damage } = ability;
  const skill = skillOf(sheet, ability);
  const level = skill ? skillLevel(sheet, skill).total : ability.rollsAt;
  const range = rangeOf(ability);
  const notes = [
    ability.attack && `${ability.attack} attack`,
    ability.resistedBy && `Resisted by ${ability.resistedBy}`,
    damage && `${damage.formula}${damage.perLevel ? ' per level' : ''}`,
    ...effectNotes(rested, ability, ability.level),
    ability.upkeep && `upkeep ${upkeepWords(ability.upkeep)}`,
    ...ability.rangeCosts.map(({ beyond, qp }) => `+${qp} QP past ${beyond} yd`),
    ability.levelCap !== null && `level cap ${capOf(ability)}`,
    skill && techniquesOf(sheet, skill),
  ];
  return {
    id: ability.id,
    description: ability.description,
    cells: [
      `${ability.name} ${workingLevel(ability)}`,
      level === undefined ? 'No roll' : figure(level),
      alwaysOn ? 'Always on' : qpCostOf(ability),
      range === 'unlimited' ? 'Unlimited' : `${range} yd`,
      skill ? figure(skillLevel(sheet, skill, 'will').total) : '',
      dotted(notes),
    ],
  };
}

const spareSkillRow = (sheet: GurpsSheet, skill: Skill): TableRow => ({
  id: skill.id,
  cells: [
    `${skill.name} (skill)`,
    figure(skillLevel(sheet, skill).total),
    '',
    '',
    '',
    techniquesOf(sheet, skill),
  ],
});

const inLine = (rows: OtherRow[]): string =>
  rows
    .map(
      ({ name, level, points }) => `${name}${level === null ? '' : ` ${figure(level)}`} [${figure(points)}]`,
    )
    .join('; ');

/** "2 [4]", "(12) [−5]". */
const traitFigure = ({ level, selfControl, points }: GurpsTrait): string =>
  [level !== null && figure(level), selfControl && `(${selfControl})`, `[${figure(points)}]`]
    .filter(Boolean)
    .join(' ');

function reminders({ sheet, rulings }: GurpsCharacter): Paper['reminders'] {
  return [
    ['Other skills', inLine(sheet.otherSkills.filter((skill) => !otherSkillLevel(sheet, skill)))],
    [
      'Use',
      `Roll 3d6 at or under the skill. A technique costs 1 QP more. Pay either way, from the Energy Reserve first. Out of combat, unopposed skill 16 needs no roll. Trying again is ${figure(-rulings.repeatPenalty)} each time and ${rulings.repeatFp} FP.`,
    ],
    [
      'Extra effort',
      `Roll against Effort at a penalty, for 1 FP and 2 QP per multiplier, ${rulings.effortQp === 'add' ? 'on top of' : 'in place of'} the use’s QP. Power Begets Power gives +10% per −1; Space Opera gives +1 level per −${rulings.spaceOperaPenalty}.`,
    ],
    [
      'Jam',
      `2 QP. Quick Contest of Jam + your ${rulings.jamAdds === 'skill' ? 'skill' : 'ability’s level'} against their skill + level.`,
    ],
    [
      'Gestalt',
      sheet.gestaltFamiliarity
        ? 'Gestalt Familiarity: you join without a roll.'
        : 'Roll your best psi skill, or linking skill from afar, at 6 − the number trying; −2 more for a one-way link.',
    ],
    [
      'Recovery',
      `1 QP per ${duration(rulings.qpRecoverySeconds)} of rest, 1 FP per 10 minutes of rest, and 1 Energy Reserve per 10 minutes of anything.`,
    ],
  ];
}

export function gurpsPaper(character: GurpsCharacter): Paper {
  const { sheet, play } = character;
  const rested = {
    ...character,
    play: newGurpsCharacter('', { id: character.id, now: 0 }, character.rulings).play,
  };
  const most = maximums(sheet);
  const stat = (key: Attribute): [string, number] => [ATTRIBUTE_NAMES[key], sheet.attributes[key]];
  const served = new Set(sheet.abilities.map((ability) => ability.skillId));
  return {
    stats: [
      (['st', 'dx', 'iq', 'ht', 'will', 'per', 'qn'] as const).map(stat),
      [
        ...POOLS.map((pool): [string, number] => [QUANTITY_NAMES[pool], most[pool]]),
        ['Aptitude', sheet.aptitude],
        ['Points spent', figure(ledger(sheet).spent)],
      ],
      [
        ...defenceStats([
          { label: 'DR', sum: damageResistance(rested) },
          ...GURPS_RULES.otherDefences(rested),
        ]),
        ['Basic Speed', basicSpeed(sheet).total],
        ['Basic Move', basicMove(sheet).total],
        ['Basic Lift', `${basicLift(sheet)} lb`],
        ['Encumbrance', encumbrance(sheet).name],
      ],
    ],
    tracks: POOLS.map((pool) => ({
      label: QUANTITY_NAMES[pool],
      hint: `${counted(most[pool], 'point')}; tick as lost`,
      boxes: most[pool],
      used: play.spent[pool],
    })).filter((track) => track.boxes > 0),
    tables: sheet.powers.map((power) => ({
      head: [
        `${power.name} ${signed(talentBonus(sheet, power).total)}`,
        'Skill',
        'QP',
        'Range',
        'Effort',
        'Notes and techniques',
      ],
      rows: [
        ...sheet.abilities.filter((row) => row.powerId === power.id).map((row) => abilityRow(rested, row)),
        ...sheet.skills
          .filter((row) => row.powerId === power.id && !served.has(row.id))
          .map((row) => spareSkillRow(sheet, row)),
      ],
    })),
    lists: listsOf(rested, (id) => traitFigure(rowById(sheet.otherTraits, id))),
    widths: [25, 8, 8.5, 10.5, 7],
    reminders: reminders(character),
  };
}
