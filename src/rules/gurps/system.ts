import { onceEach } from '~/rules/common/once-each';
import { ahead, DOWN } from '~/rules/common/outlook';
import type { SystemRules } from '~/rules/common/system';
import { adjustPool, release, setCombat } from './adjust';
import { avoid, planAvoidance } from './avoidance';
import { makeRoll, planRoll } from './checks';
import { GURPS_HANDLERS, GurpsCommand } from './commands';
import { conditions } from './conditions';
import { corrections } from './corrections';
import { defences, move } from './defences';
import { dueRolls, rollDue, waveAway } from './due-rolls';
import { CHANGE_OPTIONS, COMMON_EFFECTS, listEffects, ROUND } from './effects';
import { forecast } from './forecast';
import { DAMAGE_OPTIONS, HEAL_OPTIONS, heal, planDamage, planHeal, takeDamage } from './injury';
import { basicSpeed, encumbrance } from './movement';
import type { GurpsCharacter } from './schema';
import { settle } from './settle';
import { sheetRolls } from './sheet-rolls';
import {
  hasNoFpLeft,
  hasNoHpLeft,
  holding,
  isDead,
  isOutOfAction,
  maximums,
  psiLeft,
  readings,
} from './status';
import { passTime, setClock } from './time';
import { endTurn, startTurn } from './turns';

const hasPsi = ({ sheet }: GurpsCharacter): boolean => sheet.powers.length > 0 || sheet.energyReserve > 0;

export const GURPS_RULES: SystemRules<GurpsCharacter> = {
  commands: { schema: GurpsCommand, handlers: GURPS_HANDLERS },
  headline: ({ sheet }) => [`${sheet.budget} points`, ...sheet.powers.map(({ name }) => name)].join(' · '),
  readings,
  maximums: ({ sheet }) => maximums(sheet),
  hasPsi,
  isDead,
  conditions,
  holding,
  outlook: onceEach((character) => {
    if (isOutOfAction(character)) return DOWN;
    const limit =
      (hasNoHpLeft(character) && 'No HP left') ||
      (hasNoFpLeft(character) && 'No FP left') ||
      (hasPsi(character) && psiLeft(character) === 0 && 'Has run dry');
    return ahead('Runs dry', forecast(character).runsDry?.seconds ?? null, limit);
  }),
  corrections,
  passTime: (character, span, _inCompany, roller) => passTime(character, span, roller),
  adjustPool,
  release,
  settle,
  timer: () => null,
  pause: (character) => character,

  rolls: sheetRolls,
  planRoll,
  roll: makeRoll,
  dueRolls,
  rollDue,
  waveAway,

  load(character) {
    const { weight, level, name } = encumbrance(character.sheet);
    const burden = level > 0 ? `${name} encumbrance · Dodge −${level}` : 'No encumbrance';
    return { weight, words: `${burden} · Move ${move(character).total}` };
  },
  defences,
  damageTypes: DAMAGE_OPTIONS,
  healTypes: HEAL_OPTIONS,
  planDamage,
  damage: takeDamage,
  planHeal,
  heal,
  planAvoidance,
  avoid,

  effects: listEffects,
  changeOptions: CHANGE_OPTIONS,
  commonEffects: COMMON_EFFECTS,

  round: ROUND,
  initiative: ({ sheet }) => ({ score: basicSpeed(sheet).total, tieBreak: sheet.attributes.dx, roll: null }),
  startTurn,
  endTurn,
  setCombat,
  setClock,
};
