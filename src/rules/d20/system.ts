import { carriedWeight } from '~/rules/common/gear';
import { onceEach } from '~/rules/common/once-each';
import { eventAt, report } from '~/rules/common/report';
import type { SystemRules } from '~/rules/common/system';
import { decide } from './activation';
import { adjustPool } from './adjust';
import { avoid, planAvoidance } from './avoidance';
import { D20_HANDLERS, D20Command } from './commands';
import { corrections } from './corrections';
import { armourClass, current } from './current';
import { DAMAGE_TYPES, damage, HEAL_TYPES, heal, planDamage, planHeal } from './damage';
import { dueRolls, rollDue, waveAway } from './dying';
import { CHANGE_OPTIONS, COMMON_EFFECTS, effects } from './effects';
import { outlook } from './prospects';
import { release } from './release';
import { rolls } from './roll-list';
import { type D20Character, ROUND } from './schema';
import { settle } from './settle';
import { initiative, planRoll, roll } from './sheet-roll';
import { conditions, hasPsi, holding, incapacity, isDead, readings } from './status';
import { passTime } from './time';
import { creditTimer, isDue } from './timer';
import { setClock, startTurn } from './turns';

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
  maximums: (character) => ({ hp: current(character).hitPoints.total }),
  hasPsi,
  isDead,
  outlook: onceEach(outlook),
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
  settle,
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
  rollDue,
  waveAway,

  load: ({ sheet }) => ({ weight: carriedWeight(sheet.gear), words: '' }),
  defences: (character) => [{ label: 'AC', sum: armourClass(character) }],
  damageTypes: DAMAGE_TYPES,
  healTypes: HEAL_TYPES,
  planDamage,
  damage,
  planHeal,
  heal,
  planAvoidance,
  avoid,
  afterLanding: (attacker, cause, hit) =>
    attacker.play.undecided?.power === cause ? decide(attacker, hit) : null,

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
