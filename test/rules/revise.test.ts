import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { samplePsionist } from '~/content/sample-psionist';
import { sampleTelepath } from '~/content/sample-telepath';
import { STARTER_POWERS } from '~/content/starter-powers';
import { DEFAULT_RULINGS } from '~/rules/character';
import { add } from '~/rules/common/rolls/modifiers';
import { D20Sheet } from '~/rules/d20/schema';
import { addPower } from '~/rules/d20/sheet/build';
import * as d20 from '~/rules/d20/sheet/revise';
import { DIFFICULTIES } from '~/rules/gurps/psi/ability';
import { GurpsSheet } from '~/rules/gurps/schema';
import { relativeLevel, techniqueLevel } from '~/rules/gurps/sheet/numbers';
import * as gurps from '~/rules/gurps/sheet/revise';

const stamp = { id: 'sample', now: 0 };
let serial = 0;
const newId = () => `row-${serial++}`;
const names = (rows) => rows.map(({ name }) => name);

describe('revising a d20 sheet', () => {
  const { sheet } = samplePsionist(stamp, DEFAULT_RULINGS.d20);

  test('a discipline takes its powers with it, and comes back with its key ability', () => {
    const less = d20.removeDiscipline(sheet, 'telepathy');
    expect(names(less.powers)).toEqual(['Hurl', 'Far Hand', 'Force Ward']);
    expect(v.is(D20Sheet, less)).toBe(true);
    expect(d20.addDiscipline(less, 'telepathy', 'back').disciplines.at(-1)).toEqual({
      id: 'back',
      name: 'Telepathy',
      keyAbility: 'cha',
      ranks: 0,
    });
    expect(() => d20.addDiscipline(sheet, 'telepathy', 'twice')).toThrow('already on the sheet');
  });

  test('the next Rank offers only what the sheet lacks', () => {
    const esp = sheet.disciplines.find(({ name }) => name === 'ESP');
    const first = STARTER_POWERS.find((power) => d20.isOpenedByNextRank(sheet, esp, power));
    expect(first).toMatchObject({ discipline: 'ESP', rank: 1 });
    expect(d20.isOpenedByNextRank(addPower(sheet, first, newId), esp, first)).toBe(false);
  });

  test('the Ranks left are itemised', () => {
    const { parts, total } = d20.ranksLeft({ ...sheet, bonusRanks: 2 });
    expect(total).toBe(2);
    expect(add(parts.map(({ value }) => value))).toBe(2);
  });
});

describe('revising a GURPS sheet', () => {
  const { sheet } = sampleTelepath(stamp, DEFAULT_RULINGS.gurps);
  const shared = gurps.reviseAbility(sheet, 'tk-grab', { skillId: 'suggestion-skill' });

  test('listed points follow the level, and typed ones stay', () => {
    const priced = gurps.reviseAbility(sheet, 'suggestion', { pointsByLevel: [10, 20, 30, 45] });
    const pointsAt = (from, level) => gurps.reviseAbility(from, 'suggestion', { level }).abilities[0].points;
    expect(pointsAt(priced, 4)).toBe(45);
    expect(pointsAt(priced, 5)).toBe(30);
    expect(pointsAt(gurps.reviseAbility(priced, 'suggestion', { points: 27 }), 4)).toBe(27);
  });

  test('a skill follows its ability, and goes with it, unless another ability shares it', () => {
    const moved = { name: 'Nudge', powerId: 'psychokinesis' };
    expect(gurps.reviseAbility(sheet, 'suggestion', moved).skills[0]).toMatchObject(moved);
    expect(gurps.reviseAbility(shared, 'suggestion', moved).skills).toEqual(sheet.skills);
    expect(names(gurps.removeAbility(sheet, 'suggestion').skills)).not.toContain('Suggestion');
    expect(gurps.removeAbility(shared, 'suggestion').skills).toEqual(sheet.skills);
  });

  test('a universal technique gets one row for each skill', () => {
    const once = gurps.reviseUniversal(sheet, 'suggestion-skill', 'jam', { points: 2 }, newId);
    const twice = gurps.reviseUniversal(once, 'suggestion-skill', 'jam', { points: 3 }, newId);
    expect(twice.techniques.map((row) => techniqueLevel(twice, row).total)).toEqual([13]);
    const renamed = gurps.reviseUniversal(twice, 'suggestion-skill', 'jam', { name: 'Static' }, newId);
    expect(() => gurps.addOwnTechnique(renamed, 'jam', 'suggestion-skill', newId)).toThrow('already has');
    expect(gurps.addOwnTechnique(twice, 'jam', 'telesend-skill', newId).techniques[1]).toMatchObject({
      universal: 'jam',
      penalty: 5,
    });
  });

  test('what is there already is refused by name', () => {
    expect(() => gurps.addOwnPower(sheet, 'telepathy', newId)).toThrow('already on the sheet');
    expect(() => gurps.addOwnSkill(sheet, 'telesend', 'Telepathy', newId)).toThrow('already has');
    expect(gurps.addOwnPower(sheet, 'vampirism', newId).powers.at(-1)).toMatchObject({
      name: 'Vampirism',
      rare: true,
    });
  });

  test('an ability that lost its skill can be given a new one', () => {
    const again = gurps.withNamesakeSkill(gurps.removeSkill(sheet, 'telesend-skill'), 'telesend', newId);
    expect(again.skills.at(-1)).toMatchObject({
      id: again.abilities[1].skillId,
      name: 'Telesend',
      powerId: 'telepathy',
    });
  });

  test('no run of deletions leaves anything dangling', () => {
    const removals = { powers: gurps.removePower, abilities: gurps.removeAbility, skills: gurps.removeSkill };
    const start = gurps.reviseUniversal(shared, 'suggestion-skill', 'jam', { points: 2 }, newId);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...Object.keys(removals)), fc.nat(3))), (steps) => {
        let now = start;
        for (const [list, at] of steps) {
          const row = now[list][at];
          if (!row) continue;
          now = removals[list](now, row.id);
          expect(now[list]).not.toContain(row);
          expect(v.is(GurpsSheet, now)).toBe(true);
        }
      }),
    );
  });

  test('the next level of a skill is the cheapest one', () => {
    for (const difficulty of DIFFICULTIES) {
      for (let points = 0; points < 30; points++) {
        const next = gurps.nextSkillPoints(points);
        expect(relativeLevel(difficulty, next)).toBeGreaterThan(relativeLevel(difficulty, points));
        expect(relativeLevel(difficulty, next - 1)).toBe(relativeLevel(difficulty, points));
      }
    }
  });
});
