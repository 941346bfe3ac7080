import fc from 'fast-check';
import { samplePsionist } from '~/content/sample-psionist';
import { STARTER_POWERS } from '~/content/starter-powers';
import { DAY, MINUTE } from '~/rules/common/time/time';
import { reconcile } from '~/rules/d20/play/reconcile';
import { conditions } from '~/rules/d20/play/status';
import { activate } from '~/rules/d20/psi/activation';
import { planActivation } from '~/rules/d20/psi/activation-plan';
import { DEFAULT_D20_RULINGS } from '~/rules/d20/schema';
import { addPower } from '~/rules/d20/sheet/build';
import { passTime } from '~/rules/d20/time/pass-time';
import { loaded } from '../../dice';

export const sample = (rulings = {}) =>
  samplePsionist({ id: 'p', now: 0 }, { ...DEFAULT_D20_RULINGS, ...rulings });

export const withPlay = (character, play) => ({ ...character, play: { ...character.play, ...play } });
export const withSheet = (character, sheet) => ({ ...character, sheet: { ...character.sheet, ...sheet } });

export const powerNamed = (character, name) => character.sheet.powers.find((power) => power.name === name);

export const plan = (character, name, request = {}) =>
  planActivation(character, { powerId: powerNamed(character, name).id, ...request });

export const use = (character, name, request = {}, ...faces) =>
  activate(character, { powerId: powerNamed(character, name).id, ...request }, loaded(...faces));

export const pass = (character, minutes, activity = 'awake') =>
  passTime(character, { activity, seconds: minutes * MINUTE }).character;

export const warded = (rulings = {}) => use(sample(rulings), 'Force Ward').character;

export const conditionLabels = (character) => conditions(character).map(({ label }) => label);

export const texts = ({ report }) => report.events.map((event) => event.text);

/** The sample at level 10, with every starter power and the Ranks to use it. */
export function master() {
  const character = sample();
  const sheet = STARTER_POWERS.reduce(
    (all, power) => addPower(all, power, () => power.name),
    character.sheet,
  );
  const disciplines = sheet.disciplines.map((discipline) => ({ ...discipline, ranks: 10 }));
  return withSheet(character, { ...sheet, disciplines, classLevel: 10, characterLevel: 10 });
}

const upTo = (max) => fc.integer({ min: 0, max });

const anyRulings = fc.record({
  tiesSucceed: fc.boolean(),
  exactIncrementIsFree: fc.boolean(),
  strainLowersSaveDc: fc.boolean(),
  failureCostsDrain: fc.boolean(),
  missedDaysCauseDrain: fc.boolean(),
  overloadDamage: fc.constantFrom('onWaking', 'onPassingOut'),
  strainLowersEffectDice: fc.boolean(),
  classLevelAddsToThreshold: fc.boolean(),
  keyAbilityAddsToRolls: fc.boolean(),
});

const MASTER = master();

/** A psionist in the middle of an adventure, some of them woken above Threshold. */
export const anyPsionist = fc
  .record({
    rulings: anyRulings,
    classLevel: upTo(12),
    characterLevel: upTo(6),
    gift: fc.integer({ min: -10, max: 25 }),
    drain: upTo(12),
    missedDays: upTo(3),
    subdual: fc.oneof(fc.constant(0), upTo(34)),
    tickCount: upTo(599),
    subdualCount: upTo(3599),
    held: fc.subarray(['Force Ward', 'Far Hand', 'Slow Pulse', 'Night Watch']),
    strain: upTo(5),
    meditation: fc.record({
      dayCount: fc.oneof(upTo(DAY - 1), fc.integer({ min: DAY - 4000, max: DAY - 1 })),
      today: fc.oneof(fc.constant(60), upTo(60)),
      repaying: upTo(59),
      spareMinutes: upTo(14),
      spareQuarters: upTo(3),
    }),
  })
  .map(({ rulings, classLevel, characterLevel, gift, held, strain, ...play }) => {
    const thresholdModifiers = [{ label: 'Gift', value: gift }];
    const built = withSheet({ ...MASTER, rulings }, { classLevel, characterLevel, thresholdModifiers });
    const maintained = (play.subdual > built.sheet.hitPoints ? [] : held).map((name) => ({
      id: name,
      powerId: powerNamed(built, name).id,
      subject: '',
      strain,
      since: 0,
    }));
    const character = withPlay(built, { ...play, maintained });
    return reconcile(character, character).character;
  });

export const holds = (property, numRuns = 200) => fc.assert(property, { seed: 20, numRuns });
