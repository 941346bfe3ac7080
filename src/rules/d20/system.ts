import { carriedWeight } from '~/rules/common/body/gear';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { eventAt, report } from '~/rules/common/report';
import type { SystemRules } from '~/rules/common/system';
import { affectedSheet } from './body/affected-sheet';
import { armourClass, otherArmourClasses } from './body/armour-class';
import { avoid, defenceAgainst, planAvoidance } from './body/avoidance';
import { CHANGE_OPTIONS } from './body/change-options';
import { DAMAGE_TYPES, damage, HEAL_TYPES, heal, planDamage, planHeal } from './body/damage';
import { dueRolls, planDue, rollDue, waveAway } from './body/due-rolls';
import { effects } from './body/effects';
import { damageKinds } from './body/harm';
import { targetReminders } from './body/roll-changes';
import { COMMON_EFFECTS } from './body/stock-effects';
import { D20_HANDLERS, D20Command } from './commands';
import { adjustPool } from './play/adjust';
import { corrections } from './play/corrections';
import { reconcile } from './play/reconcile';
import { conditions, hasPsi, holding, incapacity, isDead, readings } from './play/status';
import { decide } from './psi/activation';
import { release } from './psi/release';
import { initiative, planRoll, roll } from './rolls/checks';
import { rolls } from './rolls/sheet-rolls';
import { type D20Character, ROUND } from './schema';
import { outlook } from './time/outlook';
import { passTime } from './time/pass-time';
import { creditTimer, isDue } from './time/timer';
import { setClock, startTurn } from './time/turns';

export const D20_RULES: SystemRules<D20Character> = {
  commands: { schema: D20Command, handlers: D20_HANDLERS },
  headline({ sheet }) {
    const ranked = sheet.disciplines.filter(({ ranks }) => ranks > 0);
    return [`Level ${sheet.characterLevel}`, ...ranked.map(({ name, ranks }) => `${name} ${ranks}`)].join(
      ' · ',
    );
  },
  readings,
  conditions,
  holding,
  maximums: (character) => ({ hp: affectedSheet(character).hitPoints.total }),
  wounds: ({ play }) => play.damage + play.subdual - play.temporaryHp,
  hasPsi,
  isDead,
  outlook: memoizeByObject(outlook),
  corrections,
  passTime(character, span, inCompany) {
    const reason = inCompany && span.activity === 'meditate' && incapacity(character, 'meditate');
    if (!reason) return passTime(character, span);
    const outcome = passTime(character, { ...span, activity: 'awake' });
    outcome.report.events.unshift(eventAt(character.play.clock, 'setback', reason));
    return outcome;
  },
  adjustPool,
  release,
  reconcile,
  timer(character, now) {
    const { timer } = character.play;
    return (
      timer && {
        startedAt: timer.startedAt,
        credit: isDue(timer, now) ? () => creditTimer(character, now) : null,
      }
    );
  },
  pause(character) {
    const { play } = character;
    return play.timer
      ? { ...character, play: { ...play, timer: { ...play.timer, ran: 0, runningSince: null } } }
      : character;
  },

  rolls,
  planRoll,
  roll,
  dueRolls,
  planDue,
  rollDue,
  waveAway,

  load: ({ sheet }) => ({ weight: carriedWeight(sheet.gear), words: '' }),
  defences: (character) => [{ label: 'AC', sum: armourClass(character) }],
  defenceAgainst,
  otherDefences: (character) => otherArmourClasses(character).map((ac) => ({ ...ac, of: 'AC' })),
  damageTypes: DAMAGE_TYPES,
  damageKinds,
  healTypes: HEAL_TYPES,
  planDamage,
  damage,
  planHeal,
  heal,
  planAvoidance,
  avoid,
  afterLanding: (attacker, cause, hit) =>
    attacker.play.undecided?.power === cause ? decide(attacker, hit) : null,

  traits: ({ sheet }) => sheet.traits ?? [],
  targetReminders,
  effects,
  changeOptions: CHANGE_OPTIONS,
  commonEffects: COMMON_EFFECTS,

  round: ROUND,
  initiative,
  startTurn,
  endTurn: (character) => ({ character, report: report('time', 'Turn ends') }),
  setCombat: (character, inCombat) => ({
    character: { ...character, play: { ...character.play, inCombat } },
    report: report('pool', inCombat ? 'In combat' : 'Out of combat'),
  }),
  setClock,
};
