import type { ConditionKind } from '~/rules/common/conditions';
import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import type { GurpsCharacter } from './schema';
import { conditions, maximums } from './status';

const notYet = (): never => refuse('GURPS characters cannot do that yet.');
const none = (): never[] => [];
const unchanged = (character: GurpsCharacter) => ({ character, report: report('time', 'Turn') });

/** Stands in for the members that the GURPS rules are about to gain. */
export const NOT_YET = {
  conditions: (character: GurpsCharacter) =>
    conditions(character).map((label) => ({ kind: 'veryTired' as ConditionKind, label, detail: '' })),
  maximums: ({ sheet }: GurpsCharacter) => maximums(sheet),
  hasPsi: () => true,
  isDead: () => false,
  load: () => ({ weight: 0, words: '' }),
  rolls: none,
  dueRolls: none,
  defences: none,
  effects: none,
  planRoll: notYet,
  roll: notYet,
  rollDue: notYet,
  waveAway: notYet,
  planDamage: notYet,
  damage: notYet,
  planHeal: notYet,
  heal: notYet,
  planAvoidance: notYet,
  avoid: notYet,
  initiative: notYet,
  setClock: notYet,
  damageTypes: [],
  healTypes: [],
  changeOptions: [],
  commonEffects: [],
  round: 1,
  startTurn: unchanged,
  endTurn: unchanged,
};
