import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { STARTER_ABILITIES } from '~/content/starter-abilities';
import { STARTER_POWERS } from '~/content/starter-powers';
import { Character, DEFAULT_RULINGS } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { conditions } from '~/rules/d20/play/status';
import { buildWarnings, isUsable, threshold } from '~/rules/d20/sheet/numbers';
import { quickD20Character } from '~/rules/d20/sheet/quick';
import { withinRanks } from '~/rules/d20/sheet/revise';
import { ledger } from '~/rules/gurps/sheet/ledger';
import { skillLevel } from '~/rules/gurps/sheet/numbers';
import { quickGurpsCharacter } from '~/rules/gurps/sheet/quick';

const stamp = { id: 'quick', now: 0 };
let serial = 0;
const newId = () => `row-${serial++}`;
const d20 = (numbers) => quickD20Character('Ada', numbers, stamp, DEFAULT_RULINGS.d20, newId);
const gurps = (numbers) => quickGurpsCharacter('Bo', numbers, stamp, DEFAULT_RULINGS.gurps, newId);

describe('a psionist from a few numbers', () => {
  const numbers = {
    level: 5,
    scores: { dex: 12, con: 14, int: 16, wis: 14 },
    ranks: { Psychokinesis: 3, Telepathy: 2 },
  };

  test('has its Threshold, and estimates for the rest', () => {
    const { sheet } = d20(numbers);
    expect(threshold({ sheet, rulings: DEFAULT_RULINGS.d20 }).total).toBe(12);
    expect(sheet).toMatchObject({
      hitPoints: 30,
      concentration: 10,
      ac: 11,
      saves: { fortitude: 6, reflex: 2, will: 6 },
    });
    expect(buildWarnings(sheet)).toEqual([]);
    expect(d20({ ...numbers, hitPoints: 29 }).sheet.hitPoints).toBe(29);
  });

  test('is offered exactly the powers that it could use', () => {
    const everything = d20({ ...numbers, powers: STARTER_POWERS }).sheet;
    const usable = everything.powers.filter((power) => isUsable(everything, power));
    expect(usable.length).toBeGreaterThan(3);
    expect(withinRanks(d20(numbers).sheet, STARTER_POWERS).map(({ name }) => name)).toEqual(
      usable.map(({ name }) => name),
    );
  });

  test('can be stored and starts well, whatever the numbers', () => {
    const score = fc.oneof(fc.nat(20), fc.nat(LIMITS.score));
    fc.assert(
      fc.property(score, fc.record({ con: score, dex: score, wis: score }), (level, scores) => {
        const character = d20({ level, scores });
        expect(v.is(Character, character)).toBe(true);
        expect(conditions(character)).toEqual([]);
      }),
    );
  });
});

describe('a psi from a few numbers', () => {
  test('starts each attribute left out where the rules do', () => {
    expect(gurps({ attributes: { will: 14, iq: 13, ht: 11 } }).sheet.attributes).toMatchObject({
      iq: 13,
      will: 14,
      per: 13,
      fp: 11,
      qp: 10,
    });
  });

  test('buys each ability with its power and skill', () => {
    const definition = STARTER_ABILITIES.find(({ name }) => name === 'TK Grab');
    const character = gurps({
      budget: 200,
      attributes: { iq: 13 },
      aptitude: 1,
      abilities: [{ definition, level: 12, points: 84, skillPoints: 4 }],
    });
    const { sheet } = character;
    expect(v.is(Character, character)).toBe(true);
    expect(sheet.abilities).toMatchObject([{ name: 'TK Grab', level: 12 }]);
    expect(skillLevel(sheet, sheet.skills[0]).total).toBe(14);
    expect(ledger(sheet)).toMatchObject({ spent: 163, left: 37 });
  });
});
