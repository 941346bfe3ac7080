import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unlessRefused } from '~/rules/common/refusal';
import { CHANGE_OPTIONS } from '~/rules/d20/body/change-options';
import { D20Character } from '~/rules/d20/schema';
import { forecast } from '~/rules/d20/time/forecast';
import { effect, hurt, rules, run, under } from './commands';
import { anyPsionist, holds } from './psionist';

const between = (min, max) => fc.integer({ min, max });

const anyChange = fc
  .tuple(between(-8, 8), fc.constantFrom(...CHANGE_OPTIONS, ...Array(4).fill({ to: 'score', which: 'con' })))
  .map(([value, { to, which, asks }]) => [value, to, asks ? 'Spot' : which]);

const anyEffect = fc.tuple(
  fc.constantFrom('Poison', 'Rage', 'Gloom'),
  fc.array(anyChange, { maxLength: 3 }),
  fc.tuple(between(1, 20), fc.constantFrom('round', 'minute', 'hour')),
);

const inTrouble = fc
  .tuple(anyPsionist, fc.array(anyEffect, { maxLength: 4 }), between(1, 36))
  .map(([character, effects, damage]) =>
    hurt(
      effects.reduce((all, each) => under(all, ...each), character),
      damage,
    ),
  );

const anySeconds = fc.oneof(
  between(1, 200),
  between(1, 100_000),
  between(1, 60).map((n) => n * 600),
);
const after = (character, activity, seconds) => rules.passTime(character, { activity, seconds }).character;

test('passing a + b equals passing a and then b, with effects running', () => {
  holds(
    fc.property(
      inTrouble,
      fc.constantFrom('awake', 'sleep', 'downtimeWithoutMeditation'),
      anySeconds,
      anySeconds,
      (character, activity, a, b) => {
        const whole = after(character, activity, a + b);
        expect(after(after(character, activity, a), activity, b)).toEqual(whole);
        expect(v.parse(D20Character, whole)).toEqual(whole);
        expect(rules.isDead(whole)).toBe(rules.isDead(character));
      },
    ),
    400,
  );
});

test('the forecast is what passing the time gives', () => {
  holds(
    fc.property(inTrouble, (character) => {
      const { passesOutIn } = forecast(character);
      fc.pre(passesOutIn > 1);
      expect(after(character, 'awake', passesOutIn - 1).play.passedOut).toBeNull();
      expect(after(character, 'awake', passesOutIn).play.passedOut).not.toBeNull();
    }),
    100,
  );
});

test('an effect that ends leaves no trace but what it caused', () => {
  holds(
    fc.property(anyPsionist, anyEffect, (character, given) => {
      const begun = run(character, { type: 'addEffect', effect: effect(...given) });
      const ended = run(begun.character, { type: 'endEffect', id: begun.character.play.effects[0].id });
      fc.pre(begun.report.events.length === 1 && ended.report.events.length === 1);
      expect(ended.character).toEqual(character);
      expect(rules.rolls(ended.character)).toEqual(rules.rolls(character));
    }),
  );
});

test("a roll's preview is its result, for every face", () => {
  holds(
    fc.property(inTrouble, fc.nat(), between(0, 30), (character, pick, dc) => {
      const listed = rules.rolls(character);
      const request = { key: listed[pick % listed.length].key, dc };
      const plan = rules.planRoll(character, request);
      const rolled = (main) => rules.roll(character, { ...request, dice: { main } }, () => 2).report.rolls[0];
      if (plan.refusal) return void expect(() => rolled(10)).toThrow(plan.refusal);
      const results = Array.from({ length: 20 }, (_, i) => rolled(i + 1));
      expect(results.filter(({ tone }) => tone === 'success')).toHaveLength(plan.odds.ways);
      expect([results[0].modifiers, results[0].total]).toEqual([
        plan.sum.parts,
        1 + listed[pick % listed.length].number,
      ]);
    }),
    100,
  );
});

test('the preview of damage or healing is its result', () => {
  const kinds = fc.constantFrom(
    ['planDamage', 'damage', 'lethal'],
    ['planDamage', 'damage', 'subdual'],
    ['planHeal', 'heal', 'hp'],
    ['planHeal', 'heal', 'temporary'],
  );
  holds(
    fc.property(inTrouble, kinds, between(0, 40), (character, [preview, action, type], amount) => {
      const plan = rules[preview](character, { amount, type });
      const result = unlessRefused(() => rules[action](character, { amount, type }));
      expect(plan.refusal === null).toBe(result !== null);
      expect(plan.after).toEqual(rules.readings(result?.character ?? character));
    }),
  );
});
