import { newItem } from '~/rules/common/body/gear';
import type { CreationStamp } from '~/rules/common/character';
import { type Ability, defineAbility, type Skill, shieldAgainst } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter, GurpsRulings, OtherSkill } from '~/rules/gurps/schema';
import { newAttack, newGurpsCharacter } from '~/rules/gurps/sheet/build';

const ROWS = [
  {
    id: 'suggestion',
    name: 'Suggestion',
    powerId: 'telepathy',
    level: 3,
    points: 30,
    attribute: 'iq',
    skillPoints: 4,
    resistedBy: 'Will',
    description: 'Plants a short, plausible idea in one mind, which takes it for its own.',
  },
  {
    id: 'telesend',
    name: 'Telesend',
    powerId: 'telepathy',
    level: 3,
    points: 21,
    attribute: 'iq',
    skillPoints: 2,
    description: 'Sends words or pictures straight to another mind. It carries nothing back.',
  },
  {
    id: 'mind-shield',
    name: 'Mind Shield',
    powerId: 'telepathy',
    level: 4,
    points: 16,
    attribute: 'will',
    skillPoints: 1,
    alwaysOn: true,
    onUser: shieldAgainst('Telepathy'),
    description: 'Guards the mind at all times, adding its level to resisting Telepathy.',
  },
  {
    id: 'tk-grab',
    name: 'TK Grab',
    powerId: 'psychokinesis',
    level: 12,
    points: 84,
    attribute: 'iq',
    skillPoints: 4,
    description: 'Lifts, holds and moves things from afar, like a hand whose ST is its level.',
  },
] as const;

const OTHER_SKILLS = (
  [
    ['Knife', 'dx', 'easy', 1],
    ['Diplomacy', 'iq', 'hard', 2],
    ['Stealth', 'dx', 'average', 2],
  ] as const
).map(([name, attribute, difficulty, points]): OtherSkill => {
  return { id: name.toLowerCase(), name, level: null, points, notes: '', attribute, difficulty };
});

const GEAR = [
  newItem({ id: 'knife', name: 'Knife', weight: 1 }),
  newItem({ id: 'jacket', name: 'Leather jacket', weight: 4, notes: 'DR 1' }),
  newItem({ id: 'first-aid', name: 'First aid kit', weight: 2, uses: { left: 5, most: 5 } }),
  newItem({ id: 'rope', name: 'Rope, 20 yards', weight: 3 }),
];

export function sampleTelepath(stamp: CreationStamp, rulings: GurpsRulings): GurpsCharacter {
  const blank = newGurpsCharacter('Sample Telepath', stamp, rulings);
  const skills = ROWS.map(
    ({ id, name, powerId, attribute, skillPoints }): Skill => ({
      id: `${id}-skill`,
      powerId,
      name,
      attribute,
      difficulty: 'hard',
      points: skillPoints,
      adjustment: 0,
      origin: null,
    }),
  );
  const abilities = ROWS.map(({ attribute, skillPoints, ...row }): Ability => {
    const { power, skill, ...usual } = defineAbility({ name: row.name, power: row.powerId });
    return { ...usual, ...row, skillId: `${row.id}-skill`, origin: null };
  });
  return {
    ...blank,
    sheet: {
      ...blank.sheet,
      budget: 300,
      attributes: { st: 10, dx: 11, iq: 13, ht: 11, will: 14, per: 13, hp: 10, fp: 11, qn: 10, qp: 12 },
      energyReserve: 4,
      aptitude: 1,
      powers: [
        { id: 'telepathy', name: 'Telepathy', rare: false, talent: 2 },
        { id: 'psychokinesis', name: 'Psychokinesis', rare: false, talent: 0 },
      ],
      abilities,
      skills,
      otherTraits: [{ id: 'curious', name: 'Curious', level: null, points: -5, notes: '', selfControl: 12 }],
      otherSkills: OTHER_SKILLS,
      attacks: [newAttack({ id: 'knife', name: 'Knife', skillId: 'knife', damage: '1d−2 imp', parry: 7 })],
      dr: 1,
      gear: GEAR,
    },
  };
}
