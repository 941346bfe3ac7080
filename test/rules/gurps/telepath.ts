import fc from 'fast-check';
import { sampleTelepath } from '~/content/sample-telepath';
import { DEFAULT_GURPS_RULINGS } from '~/rules/gurps/schema';
import { GURPS_RULES } from '~/rules/gurps/system';

export const telepath = (rulings = {}) =>
  sampleTelepath({ id: 'telepath', now: 0 }, { ...DEFAULT_GURPS_RULINGS, ...rulings });

export const withSheet = (character, fields) => ({ ...character, sheet: { ...character.sheet, ...fields } });

export const withPlay = (character, fields) => ({ ...character, play: { ...character.play, ...fields } });

export const spending = (character, spent) =>
  withPlay(character, { spent: { ...character.play.spent, ...spent } });

export const withAbility = (character, id, fields) =>
  withSheet(character, {
    abilities: character.sheet.abilities.map((row) => (row.id === id ? { ...row, ...fields } : row)),
  });

export const keeping = (character, abilityId, upkeep, dueIn = upkeep.seconds) =>
  withPlay(withAbility(character, abilityId, { upkeep }), {
    kept: [...character.play.kept, { abilityId, level: 1, subject: '', since: 0, dueIn }],
  });

export const bonus = (value, roll = 'main') => [{ label: 'Circumstance', value, roll }];

export const told = ({ report }) => report.events.map((event) => event.text);

/** Every one of the 216 throws of 3d6, as its total. */
export const THROWS = Array.from(
  { length: 216 },
  (_, n) => 3 + (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36),
);

export const between = (min, max) => fc.integer({ min, max });

const upkeep = fc.record({ qp: between(1, 3), seconds: fc.constantFrom(1, 7, 60, 300, 600, 900, 3600) });

/** The sample, partly spent and with up to three upkeeps running. */
export const midGame = fc
  .record({
    qpRecoverySeconds: fc.constantFrom(1, 45, 600, 3600),
    spent: fc.record({ qp: between(0, 12), reserve: between(0, 4), fp: between(0, 21) }),
    upkeeps: fc.array(upkeep, { maxLength: 3 }),
    until: fc.option(between(1, 5000)),
  })
  .map(({ qpRecoverySeconds, spent, upkeeps, until }) =>
    upkeeps.reduce(
      (character, one, i) => keeping(character, character.sheet.abilities[i].id, one),
      withPlay(spending(telepath({ qpRecoverySeconds }), spent), {
        crippled: [{ abilityId: 'tk-grab', until }],
      }),
    ),
  );

export const conditions = (character) => GURPS_RULES.conditions(character).map(({ label }) => label);
