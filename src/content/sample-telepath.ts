import type { CreationStamp } from '~/rules/common/character';
import { type Ability, defineAbility, type Skill } from '~/rules/gurps/ability';
import { newGurpsCharacter } from '~/rules/gurps/build';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';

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
  },
  {
    id: 'telesend',
    name: 'Telesend',
    powerId: 'telepathy',
    level: 3,
    points: 21,
    attribute: 'iq',
    skillPoints: 2,
  },
  {
    id: 'mind-shield',
    name: 'Mind Shield',
    powerId: 'telepathy',
    level: 4,
    points: 16,
    attribute: 'will',
    skillPoints: 1,
  },
  {
    id: 'tk-grab',
    name: 'TK Grab',
    powerId: 'psychokinesis',
    level: 12,
    points: 84,
    attribute: 'iq',
    skillPoints: 4,
  },
] as const;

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
    },
  };
}
