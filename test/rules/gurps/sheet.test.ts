import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { STARTER_ABILITIES } from '~/content/starter-abilities';
import { defineAbility, UNIVERSAL_TECHNIQUES } from '~/rules/gurps/psi/ability';
import { resistanceOf } from '~/rules/gurps/psi/resistance';
import { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import {
  addAbility,
  addSkill,
  addTechnique,
  definitionOfAbility,
  definitionOfSkill,
  definitionOfTechnique,
  POWERS,
} from '~/rules/gurps/sheet/build';
import { buildWarnings, ledger, refundTalent, wastedTalent, withAttribute } from '~/rules/gurps/sheet/ledger';
import {
  relativeLevel,
  skillLevel,
  talentBonus,
  techniqueLevel,
  universalTechnique,
} from '~/rules/gurps/sheet/numbers';
import { refundOffer } from '~/rules/gurps/sheet/refund-offer';
import { between, telepath, withAbility, withSheet } from './telepath';

const { sheet } = telepath();
const levels = (of) => of.skills.map((skill) => skillLevel(of, skill).total);
const talented = (aptitude, ...talents) => ({
  ...sheet,
  aptitude,
  powers: sheet.powers.map((power, i) => ({ ...power, talent: talents[i] ?? 0 })),
});
let ids = 0;
const newId = () => `id${ids++}`;

describe('levels', () => {
  test('the Sample Telepath is valid, with skills of 16, 15, 15 and 14', () => {
    expect(v.parse(GurpsCharacter, telepath())).toEqual(telepath());
    expect(levels(sheet)).toEqual([16, 15, 15, 14]);
  });

  test('points buy a level at 1, 2, 4 and then every 4', () => {
    expect([0, 1, 2, 3, 4, 7, 8, 12].map((points) => relativeLevel('hard', points))).toEqual([
      -6, -2, -1, -1, 0, 0, 1, 2,
    ]);
    expect(['easy', 'average', 'veryHard'].map((difficulty) => relativeLevel(difficulty, 1))).toEqual([
      0, -1, -3,
    ]);
  });

  test.each([
    ['hard', [11, 11, 12, 13, 16]],
    ['average', [11, 12, 13, 14, 16]],
  ])('a %s technique rises from its default and stops at the skill', (difficulty, expected) => {
    const jam = { ...universalTechnique(sheet, sheet.skills[0], 'jam'), difficulty };
    expect([0, 1, 2, 3, 20].map((points) => techniqueLevel(sheet, { ...jam, points }).total)).toEqual(
      expected,
    );
  });

  test('a universal technique is bought for each skill apart', () => {
    const added = addTechnique(sheet, UNIVERSAL_TECHNIQUES.jam, newId, null, sheet.skills[0].id);
    const bought = { ...added, techniques: [{ ...added.techniques[0], points: 3 }] };
    expect(
      bought.skills.map((skill) => techniqueLevel(bought, universalTechnique(bought, skill, 'jam')).total),
    ).toEqual([13, 10, 10, 9]);
  });
});

describe('the ledger', () => {
  test('adds up the sample', () => {
    const { sections, spent, left } = ledger(sheet);
    expect(sections.map((section) => section.total)).toEqual([101, 37, 151, 11, 0, -5, 5]);
    expect([spent, left]).toEqual([300, 0]);
    expect(buildWarnings(telepath())).toEqual([]);
  });

  test('raising IQ carries Will and Per, and costs 20', () => {
    const raised = withAttribute(sheet, 'iq', 14);
    expect(raised.attributes).toMatchObject({ iq: 14, will: 15, per: 14 });
    expect(ledger(raised).spent).toBe(320);
  });

  test('Aptitude 2 and Telepathy Talent 3 give +4, with 5 points wasted', () => {
    const over = talented(2, 3);
    expect(talentBonus(over, over.powers[0]).total).toBe(4);
    expect(wastedTalent(over).total).toBe(5);
    expect(refundTalent(over)).toEqual(talented(2, 2));
  });

  test('a refund buys Aptitude once it pays for a level', () => {
    expect(refundTalent(talented(2, 3, 2))).toEqual(talented(3, 1, 1));
    expect(() => refundTalent(sheet)).toThrow('No Talent is wasted');
  });

  test('the offer of a refund says what it buys and what it frees', () => {
    expect(refundOffer(sheet)).toBeNull();
    expect(refundOffer(talented(2, 3, 2))).toBe(
      '5 points in Talent give nothing. Moving them raises Psionic Aptitude to 3, and lowers no skill.',
    );
    expect(refundOffer(talented(0, 5, 0))).toContain('frees 5 points toward more Aptitude');
  });

  test('a refund wastes nothing, lowers no skill and never costs more', () => {
    fc.assert(
      fc.property(between(0, 6), between(5, 9), between(0, 9), (aptitude, a, b) => {
        const before = talented(aptitude, a, b);
        const after = refundTalent(before);
        expect(wastedTalent(after).total).toBe(0);
        expect(ledger(after).spent).toBeLessThanOrEqual(ledger(before).spent);
        for (const [i, level] of levels(after).entries())
          expect(level).toBeGreaterThanOrEqual(levels(before)[i]);
      }),
    );
  });

  test('a rare power warns on a PC only', () => {
    const pc = withSheet(
      telepath(),
      addAbility(sheet, defineAbility({ name: 'Blink', power: 'teleportation' }), newId),
    );
    expect(buildWarnings(pc)).toEqual([
      '1 point over the budget of 300.',
      'Teleportation is a rare power, normally for NPCs.',
    ]);
    expect(buildWarnings({ ...pc, role: 'npc' })).toHaveLength(1);
  });

  test('a level above its cap warns', () => {
    expect(buildWarnings(withAbility(telepath(), 'tk-grab', { levelCap: 10 }))).toEqual([
      'TK Grab is above its cap, and works at level 10.',
    ]);
  });
});

describe('building', () => {
  test('an ability finds its power and skill whatever their letter case', () => {
    const skill = { name: ' tk  grab', attribute: 'iq', difficulty: 'hard' };
    const added = addAbility(sheet, defineAbility({ name: 'Shove', power: 'PSYCHOKINESIS', skill }), newId);
    expect(added.abilities.at(-1)).toMatchObject({
      powerId: 'psychokinesis',
      skillId: 'tk-grab-skill',
      level: 1,
    });
    expect([added.powers, added.skills]).toEqual([sheet.powers, sheet.skills]);
  });

  test('definitions come back as they went in', () => {
    const skill = { name: 'Spark', power: 'Ergokinesis', attribute: 'will', difficulty: 'hard' };
    const technique = { ...UNIVERSAL_TECHNIQUES.jam, name: 'Arc', universal: null, skill: 'Spark' };
    expect(() => addTechnique(sheet, technique, newId)).toThrow('needs the Spark skill');
    const built = addTechnique(addSkill(sheet, skill, newId), technique, newId);
    expect(definitionOfSkill(built, built.skills.at(-1))).toEqual(skill);
    expect(definitionOfTechnique(built, built.techniques[0])).toEqual(technique);
    expect(() => addTechnique(built, technique, newId)).toThrow('already has Arc');
  });

  test('the starter abilities cover the seven powers and make a valid sheet', () => {
    const full = STARTER_ABILITIES.reduce((all, one) => addAbility(all, one, newId), {
      ...sheet,
      powers: [],
      abilities: [],
      skills: [],
    });
    expect(v.parse(GurpsSheet, full)).toEqual(full);
    expect(full.powers).toMatchObject(POWERS);
    expect(full.abilities.map((ability) => definitionOfAbility(full, ability))).toEqual(STARTER_ABILITIES);
  });
});

test.each([
  ['Will', 14],
  [' ht − 2', 9],
  ['Will – 3', 11],
  ['Perception+1', 14],
  ['HT or Will', 14],
  ['mind shield', 15],
  ['Luck', null],
  ['', null],
])('the sample resists "%s" at %s', (resistedBy, level) => {
  expect(resistanceOf(telepath(), resistedBy)).toBe(level);
});
