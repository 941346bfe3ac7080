import { onceEach } from '~/rules/common/once-each';
import { ahead, DOWN } from '~/rules/common/outlook';
import type { SystemRules } from '~/rules/common/system';
import { adjustPool, release, setCombat } from './adjust';
import { corrections } from './corrections';
import { forecast } from './forecast';
import { NOT_YET } from './not-yet';
import type { GurpsCharacter } from './schema';
import { settle } from './settle';
import { holding, isUnconscious, isVeryTired, readings } from './status';
import { passTime } from './time';

export const GURPS_RULES: SystemRules<GurpsCharacter> = {
  headline: ({ sheet }) => [`${sheet.budget} points`, ...sheet.powers.map(({ name }) => name)].join(' · '),
  readings,
  ...NOT_YET,
  setCombat,
  holding,
  outlook: onceEach((character) => {
    if (isUnconscious(character)) return DOWN;
    const { qp, reserve, fp, hp } = readings(character);
    const limit =
      (hp <= 0 && 'No HP left') ||
      (fp <= 0 && isVeryTired(character) && 'No FP left') ||
      (qp + reserve === 0 && 'Has run dry');
    return ahead('Runs dry', forecast(character).runsDry?.seconds ?? null, limit);
  }),
  corrections,
  passTime: (character, span) => passTime(character, span),
  adjustPool,
  release,
  settle,
  timer: () => null,
  pause: (character) => character,
};
