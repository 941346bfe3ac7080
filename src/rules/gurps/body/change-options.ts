import { DAMAGE_TYPE_NAMES, DAMAGE_TYPES } from '~/rules/common/body/damage-types';
import type { ChangeOption } from '~/rules/common/effects/effects';
import {
  ACTION_OPTIONS,
  ATTACK_OPTIONS,
  grouped,
  option,
  plainOption,
  ROLL_OPTIONS,
} from '~/rules/common/effects/options';
import { REGENERATION_SPANS, SENSES } from '~/rules/common/effects/targets';
import { ATTRIBUTE_NAMES, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';

const DUE = {
  death: 'death checks',
  majorWound: 'major wound rolls',
  consciousness: 'rolls to stay conscious',
  stun: 'rolls to recover from stun',
};

export const CHANGE_OPTIONS: readonly ChangeOption[] = grouped({
  Rolls: [
    ...ROLL_OPTIONS,
    option('resisting a power', 'resisting', '', { asks: 'Name of the power' }),
    option('Fright Checks', 'fright'),
    option('self-control rolls', 'selfControl'),
    option('sense rolls', 'sense'),
    ...Object.entries(SENSES).map(([key, name]) => option(name, 'sense', key)),
    ...Object.entries(DUE).map(([key, name]) => option(name, 'due', key)),
    option('from pain', 'pain'),
  ],
  Attributes: [
    ...SKILL_ATTRIBUTES.map((key) => option(ATTRIBUTE_NAMES[key], 'score', key)),
    ...SKILL_ATTRIBUTES.map((key) => option(`${ATTRIBUTE_NAMES[key]}-based skills`, 'skills', key)),
    option('attribute rolls', 'scoreRolls'),
    ...SKILL_ATTRIBUTES.map((key) => option(`${ATTRIBUTE_NAMES[key]} rolls`, 'scoreRolls', key)),
  ],
  Attacks: ATTACK_OPTIONS,
  Defences: [
    option('every defence', 'defence'),
    option('Dodge', 'dodge'),
    option('Parry', 'defence', 'parry'),
    option('Block', 'defence', 'block'),
  ],
  DR: [
    option('DR', 'dr'),
    option('DR against all piercing', 'dr', 'piercing'),
    ...DAMAGE_TYPES.map((key) => option(`DR against ${DAMAGE_TYPE_NAMES[key].toLowerCase()}`, 'dr', key)),
  ],
  'Taking damage': [
    option('shock', 'shock', '', { start: 0, says: (times) => (times ? `shock ×${times}` : 'no shock') }),
    option('pain felt, in percent', 'painFelt', '', {
      start: 50,
      says: (share) => `feels ${share}% of pain`,
    }),
    option('vulnerability', 'vulnerability', '', { start: 2, says: (times) => `injury ×${times}` }),
    ...['unliving', 'homogenous', 'diffuse'].map((kind) =>
      plainOption(`injured as ${kind}`, 'tolerance', kind),
    ),
    ...Object.keys(REGENERATION_SPANS).map((span) =>
      option(`HP regained every ${span}`, 'regeneration', span, {
        start: 1,
        says: (hp) => `${hp} HP every ${span}`,
      }),
    ),
    ...Object.entries({ ...DUE, fright: 'Fright Checks' }).flatMap(([key, name]) =>
      key === 'stun' ? [] : plainOption(`no ${name}`, 'spared', key),
    ),
    option('multiple of HP that kills', 'deadAt', '', {
      start: 10,
      says: (times) => `dead at −${times} × HP`,
    }),
  ],
  Acting: ACTION_OPTIONS,
});
