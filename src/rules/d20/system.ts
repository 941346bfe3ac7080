import { onceEach } from '~/rules/common/once-each';
import { ahead, DOWN } from '~/rules/common/outlook';
import type { SystemRules } from '~/rules/common/system';
import { adjustPool } from './adjust';
import { corrections } from './corrections';
import { forecast } from './forecast';
import { release } from './release';
import type { D20Character } from './schema';
import { settle } from './settle';
import { conditions, holding, incapacity, isConscious, load, readings } from './status';
import { passTime } from './time';
import { creditTimer, isDue } from './timer';

export const D20_RULES: SystemRules<D20Character> = {
  headline({ sheet }) {
    const ranked = sheet.disciplines.filter(({ ranks }) => ranks > 0);
    return [`Level ${sheet.characterLevel}`, ...ranked.map(({ name, ranks }) => `${name} ${ranks}`)].join(
      ' · ',
    );
  },
  readings,
  conditions,
  holding,
  outlook: onceEach((character) => {
    if (!isConscious(character)) return DOWN;
    const { passesOutIn, threshold } = forecast(character);
    return ahead('Passes out', passesOutIn, load(character) >= threshold && 'One more passes out');
  }),
  corrections,
  passTime(character, span, inCompany) {
    const reason = inCompany && span.activity === 'meditate' && incapacity(character, 'meditate');
    if (!reason) return passTime(character, span);
    const outcome = passTime(character, { ...span, activity: 'awake' });
    outcome.report.events.unshift({ clock: character.play.clock, text: reason, tone: 'failure' });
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
};
