import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { QUICK_NPCS } from '~/content/quick-npc';
import { DEFAULT_RULINGS } from '~/rules/character';
import { numberedNames } from '~/rules/clones';
import { LIMITS } from '~/rules/common/data/limits';
import { isGrave } from '~/rules/common/events';
import { planActivation } from '~/rules/d20/psi/activation-plan';
import { passageWarning } from '~/rules/encounter/mishaps';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { readRow } from '~/schema/migrate';
import { adjustPool, outlook, passTime } from '../any-system';
import { psionist, straining, telepath, warded } from '../party';

describe('outlook', () => {
  test.each([
    [warded('Ada'), 'fine', 'Passes out in 70 min'],
    [warded('Ada', 4), 'danger', 'Passes out in 30 min'],
    [adjustPool(psionist('Ada'), 'drain', 12).character, 'danger', 'One more passes out'],
    [adjustPool(psionist('Ada'), 'drain', 13).character, 'down', ''],
    [telepath('Dara'), 'fine', 'Steady'],
    [straining('Dara'), 'danger', 'Runs dry in 18 min'],
    [adjustPool(telepath('Dara'), 'fp', -11).character, 'danger', 'No FP left'],
    [adjustPool(telepath('Dara'), 'fp', -22).character, 'down', ''],
  ])('%#', (character, state, words) => expect(outlook(character)).toMatchObject({ state, words }));

  test('a warning comes exactly when passing the time would go wrong', () => {
    const character = fc.oneof(
      fc.nat(6).map((drain) => warded('Ada', drain)),
      fc.constantFrom(psionist('Bryn'), telepath('Dara'), straining('Emrys')),
    );
    const span = fc.record({
      activity: fc.constantFrom(
        'awake',
        'rest',
        'meditate',
        'sleep',
        'downtime',
        'downtimeWithoutMeditation',
      ),
      seconds: fc.oneof(fc.integer({ min: 1, max: 5_000 }), fc.integer({ min: 1, max: 400_000 })),
    });
    fc.assert(
      fc.property(character, span, (before, span) => {
        const goesWrong = passTime(before, span).report.events.some(
          (event) => isGrave(event) || event.kind === 'missedDay',
        );
        expect(passageWarning([before], () => null, span) !== null).toBe(goesWrong);
      }),
    );
  });
});

test('clones are numbered around the names that are taken, and fit the limit', () => {
  expect(numberedNames('Guard 2', 3, ['Guard', 'guard  2', 'Guard 4'], 2)).toEqual([
    'Guard 3',
    'Guard 5',
    'Guard 6',
  ]);
  expect(numberedNames('x'.repeat(LIMITS.name), 1, [], 2)[0].length).toBeLessThanOrEqual(LIMITS.name);
});

const SKETCHES = Object.entries(QUICK_NPCS).flatMap(([system, { schools }]) =>
  schools.map(({ name: school }) => ({ system, school, level: 1, score: 12, qp: 10 })),
);

test.each(SKETCHES)('a quick $system NPC of $school can be stored and can act at once', (sketch) => {
  let ids = 0;
  const npc = QUICK_NPCS[sketch.system].make(
    'Guard',
    sketch,
    QUICK_NPCS[sketch.system].starters(sketch).map(({ name }) => name),
    { id: 'g', now: 0 },
    DEFAULT_RULINGS,
    () => `${++ids}`,
  );
  expect(readRow('characters', npc).success).toBe(true);
  const plan =
    npc.system === 'd20'
      ? planActivation(npc, { powerId: npc.sheet.powers.find(({ drain }) => drain !== null).id })
      : planUse(npc, { abilityId: npc.sheet.abilities[0].id });
  expect(plan.refusal).toBeNull();
});
