import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupFiles } from '~/formats/file/write';
import { unlessRefused } from '~/rules/common/refusal';
import { QUANTITIES } from '~/rules/common/report';
import { adjustMissedDays, passOut } from '~/rules/d20/play/adjust';
import { activate, decide } from '~/rules/d20/psi/activation';
import { release } from '~/rules/d20/psi/release';
import { comeRound, wakeWithAid } from '~/rules/d20/psi/wake';
import { creditTimer, startTimer, stopTimer } from '~/rules/d20/time/timer';
import { rollCheck } from '~/rules/gurps/psi/crippling';
import { use } from '~/rules/gurps/psi/use';
import { contentsOf } from '~/schema/contents';
import { adjustPool, passTime } from '../../any-system';
import { anyPsionist } from '../../rules/d20/psionist';
import { midGame } from '../../rules/gurps/telepath';
import { NOW, paused, plan, readFiles } from '../files';

const nth = (rows, n) => rows[n % rows.length];
const ACTIVITIES = ['awake', 'rest', 'meditate', 'sleep', 'downtime', 'downtimeWithoutMeditation'];

/** Each move takes a character, a number to make its choices with, and dice. */
const COMMON = [
  (c, n) => passTime(c, { activity: nth(ACTIVITIES, n), seconds: 1 + (n % 4_001) }),
  (c, n) => passTime(c, { activity: nth(ACTIVITIES, n), seconds: 60 * (1 + (n % 3_001)) }),
  (c, n) => adjustPool(c, nth(QUANTITIES, n), (n % 41) - 20),
];

const MOVES = {
  d20: [
    ...COMMON,
    (c, n, roller) => activate(c, { powerId: nth(c.sheet.powers, n).id }, roller),
    (c, n) => decide(c, n % 2 === 0),
    (c, n) => release(c, nth(c.play.maintained, n)?.id),
    (c, n) => adjustMissedDays(c, (n % 5) - 2),
    (c) => startTimer(c, 3_600, 1, 0),
    (c, n) => creditTimer(c, n * 5),
    (c, n) => stopTimer(c, n * 5),
    passOut,
    wakeWithAid,
    comeRound,
  ],
  gurps: [
    ...COMMON,
    (c, n, roller) =>
      use(c, { abilityId: nth(c.sheet.abilities, n).id, keepUp: n % 5 < 3, repeated: n % 7 < 3 }, roller),
    (c, _, roller) => rollCheck(c, {}, roller),
  ],
};

// An import mends a play state that does not fit, and must never take a real one for that.
test(
  'a character in any state that play leads to comes back from a backup unchanged, but for its timer being paused',
  { timeout: 60_000 },
  () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(anyPsionist, midGame),
        fc.array(fc.tuple(fc.nat(100), fc.nat(1_000_000)), { minLength: 1, maxLength: 8 }),
        async (start, moves) => {
          const character = moves.reduce((c, [move, n]) => {
            const outcome = unlessRefused(() => nth(MOVES[c.system], move)(c, n, (sides) => 1 + (n % sides)));
            return outcome?.character ?? c;
          }, start);
          const imports = await readFiles(backupFiles(contentsOf({ characters: [character] }), [], NOW));
          expect(plan(imports).put.characters).toEqual([paused(character)]);
          expect(imports[0].notes).toEqual([]);
        },
      ),
      { numRuns: 400 },
    ),
);
