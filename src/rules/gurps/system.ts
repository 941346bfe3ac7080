import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { notesOf } from '~/rules/common/effects/change-index';
import type { SystemRules } from '~/rules/common/system';
import { ahead, DOWN } from '~/rules/common/time/outlook';
import { avoid, planAvoidance } from './body/avoidance';
import { CHANGE_OPTIONS } from './body/change-options';
import { changesOf } from './body/changes';
import { conditions } from './body/conditions';
import { DAMAGE_OPTIONS, HEAL_OPTIONS, heal, planDamage, planHeal, takeDamage } from './body/damage';
import { defences, dodge, move, resistancesByType } from './body/defences';
import { dueRolls, planDue, rollDue, waveAway } from './body/due-rolls';
import { listEffects, ROUND } from './body/effects';
import { basicSpeed, encumbrance } from './body/movement';
import { COMMON_EFFECTS } from './body/stock-effects';
import { GURPS_HANDLERS, GurpsCommand } from './commands';
import { adjustPool, release, setCombat } from './play/adjust';
import { corrections } from './play/corrections';
import { reconcile } from './play/reconcile';
import {
  hasNoFpLeft,
  hasNoHpLeft,
  holding,
  isDead,
  isOutOfAction,
  maximums,
  psiLeft,
  readings,
} from './play/status';
import { makeRoll, planRoll } from './rolls/checks';
import { sheetRolls } from './rolls/sheet-rolls';
import type { GurpsCharacter } from './schema';
import { forecast } from './time/forecast';
import { passTime, setClock } from './time/pass-time';
import { endTurn, startTurn } from './time/turns';

const hasPsi = ({ sheet }: GurpsCharacter): boolean => sheet.powers.length > 0 || sheet.energyReserve > 0;

export const GURPS_RULES: SystemRules<GurpsCharacter> = {
  commands: { schema: GurpsCommand, handlers: GURPS_HANDLERS },
  headline: ({ sheet }) => [`${sheet.budget} points`, ...sheet.powers.map(({ name }) => name)].join(' · '),
  readings,
  maximums: ({ sheet }) => maximums(sheet),
  wounds: ({ play }) => play.spent.hp,
  hasPsi,
  isDead,
  conditions,
  holding,
  outlook: memoizeByObject((character) => {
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
  reconcile,
  timer: () => null,
  pause: (character) => character,

  rolls: sheetRolls,
  planRoll,
  roll: makeRoll,
  dueRolls,
  planDue,
  rollDue,
  waveAway,

  load(character) {
    const { weight, level, name } = encumbrance(character.sheet);
    const burden = level > 0 ? `${name} encumbrance · Dodge −${level}` : 'No encumbrance';
    return { weight, words: `${burden} · Move ${move(character).total}` };
  },
  defences,
  defenceAgainst: (character) => ({ label: 'Dodge', sum: dodge(character) }),
  otherDefences: (character) => resistancesByType(character).map((dr) => ({ ...dr, of: 'DR' })),
  damageTypes: DAMAGE_OPTIONS,
  damageKinds: () => [],
  healTypes: HEAL_OPTIONS,
  planDamage,
  damage: takeDamage,
  planHeal,
  heal,
  planAvoidance,
  avoid,

  traits: ({ sheet }) => sheet.otherTraits,
  targetReminders: (character) => notesOf(changesOf(character), 'targetNote'),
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
