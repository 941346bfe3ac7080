import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sampleTelepath } from '~/content/sample-telepath';
import { Character, DEFAULT_RULINGS } from '~/rules/character';
import { checkCommand, runCommand } from '~/rules/command';
import { isDown } from '~/rules/common/effects/conditions';
import { unlessRefused } from '~/rules/common/refusal';
import { Report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { holds, master, sample } from './d20/psionist';

const pick = (list, n) => list[n % list.length];

/** Each makes a command for a character from a number. `offer` is the last that anyone made. */
const MOVES = [
  (c, n) => ({ type: 'roll', key: pick(rulesOf(c).rolls(c), n).key }),
  (c, n) => ({
    type: 'roll',
    key: pick(
      rulesOf(c)
        .rolls(c)
        .filter(({ group }) => group === 'attacks'),
      n,
    ).key,
  }),
  (c, n) => ({ type: 'damage', damage: { amount: n % 18, type: pick(rulesOf(c).damageTypes, n).key } }),
  (c, n) => ({ type: 'heal', healing: { amount: n % 9, type: pick(rulesOf(c).healTypes, n).key } }),
  (c, n) => ({ type: 'addEffect', effect: pick(rulesOf(c).commonEffects, n) }),
  (c, n) => ({ type: 'endEffect', id: pick(c.play.effects, n)?.id ?? 'none' }),
  (c, n) => ({ type: pick(['rollDue', 'waveAway'], n), key: rulesOf(c).dueRolls(c)[0]?.key ?? 'none' }),
  (c, n) => ({ type: 'activate', powerId: pick(c.sheet.powers, n).id }),
  (_, n) => ({ type: 'decide', worked: n % 2 === 0 }),
  (_, n) => ({ type: pick(['startTurn', 'endTurn', 'wakeWithAid'], n) }),
  (_, n) => ({ type: 'setClock', clock: n * 100 }),
  (_, n) => ({
    type: 'passTime',
    span: { activity: pick(['awake', 'sleep', 'downtime'], n), seconds: n * n },
  }),
  (_, __, offer) => (offer ? { type: 'land', offer } : { type: 'startTurn' }),
];

test('any fight leaves states and reports that can be stored, and changes nothing in place', () => {
  const cast = [sample(), master(), sampleTelepath({ id: 't', now: 0 }, DEFAULT_RULINGS.gurps)];
  const steps = fc.array(fc.tuple(fc.nat(cast.length - 1), fc.constantFrom(...MOVES), fc.nat(400)), {
    minLength: 30,
    maxLength: 40,
  });
  holds(
    fc.property(steps, (all) => {
      const now = [...cast];
      let offer = null;
      for (const [who, move, n] of all) {
        const before = now[who];
        const play = structuredClone(before.play);
        const command = move(before, n, offer);
        const outcome = unlessRefused(() =>
          runCommand(before, checkCommand(before, command), { roller: (sides) => (n % sides) + 1, now: 0 }),
        );
        expect(before.play).toEqual(play);
        if (!outcome) continue;
        const { character, report } = outcome;
        expect(v.parse(Report, report)).toEqual(report);
        expect(v.parse(Character, character).play).toEqual(character.play);
        const rules = rulesOf(character);
        if (rules.conditions(character).some(isDown)) expect(rules.outlook(character).state).toBe('down');
        now[who] = character;
        offer = report.offer ?? offer;
      }
    }),
    40,
  );
});
