import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sumBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { parsedFrom } from '~/formats/import/recognise';
import { basicLift, encumbrance } from '~/rules/gurps/body/movement';
import { attackLevel } from '~/rules/gurps/sheet/other-skills';
import { rulesOf } from '~/rules/systems';
import { abilityLevels, characterOf, read, sheetFrom, shownLevels } from './importing';

/** Real sheets are other people's work, so they lie beside the project and not in it. */
const FOLDER = '../shared/gcs';
const sheets = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.gcs')) : [];
const textOf = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const flat = (rows = []) => rows.flatMap((row) => [row, ...flat(row.children)]);
const isOld = (name) => /^(xml|v1)_/.test(name);

describe.runIf(sheets.length > 0)('real GCS files', () => {
  test.each(sheets.filter((name) => !isOld(name)))('%s keeps its own figures', async (name) => {
    const file = JSON.parse(textOf(name));
    const { sheet, play } = characterOf(await read(file));
    for (const { attr_id, calc, damage = 0 } of file.attributes) {
      if (attr_id in sheet.attributes) expect(sheet.attributes[attr_id], attr_id).toBe(calc.value);
      if (attr_id in play.spent) expect(play.spent[attr_id], attr_id).toBe(damage);
    }
    const shown = shownLevels(sheet);
    const skills = flat([...(file.skills ?? []), ...(file.spells ?? [])]).filter((row) => row.calc?.level);
    for (const { name, calc } of skills) {
      const at = shown.findIndex(
        ([ours, level]) => ours.startsWith(name.split('@')[0].trim()) && level === calc.level,
      );
      expect(at, `${name} at ${calc.level}`).not.toBe(-1);
      shown.splice(at, 1);
    }
  });

  test.each(sheets.filter((name) => !isOld(name)))(
    '%s has GCS’s weapons, defences and load',
    async (name) => {
      const file = JSON.parse(textOf(name));
      const character = characterOf(await read(file));
      const { sheet } = character;
      const rules = rulesOf(character);
      const rolls = rules.rolls(character);
      const owners = flat(
        [file.traits, file.advantages, file.skills, file.spells]
          .flatMap((rows) => rows ?? [])
          .filter((row) => !row.disabled),
      );
      const weapons = [...flat(file.equipment).filter((row) => row.equipped), ...owners]
        .flatMap((row) => (row.disabled ? [] : (row.weapons ?? [])))
        .filter((weapon) => !weapon.hide);
      expect(
        sheet.attacks.map((attack) => [
          attackLevel(sheet, attack)?.total,
          attack.damage,
          attack.parry ?? Number.NaN,
        ]),
      ).toEqual(
        weapons.map(({ calc }) => [
          calc.level || undefined,
          calc.damage ?? '',
          Number.parseInt(calc.parry, 10),
        ]),
      );
      const load = encumbrance(sheet);
      expect(load.weight).toBeCloseTo(
        sumBy(file.equipment ?? [], (row) => Number.parseFloat(row.calc.extended_weight)),
        2,
      );
      if (!file.calc?.dodge) return;
      expect(basicLift(sheet)).toBe(Number.parseFloat(file.calc.basic_lift));
      // Johnny is reeling, and GCS halves his Dodge of 8 before rounding his Speed of 5.75 down.
      const dodge = name.includes('johnny') ? 4 : file.calc.dodge[load.level];
      expect(rolls.find((roll) => roll.name === 'Dodge').number).toBe(dodge);
    },
  );

  test('TK Crush is resisted by what its text says', async () => {
    const { abilities } = await sheetFrom(textOf('v5_cornelius-bee_ml.gcs'));
    expect(abilities).toMatchObject([
      { name: 'TK Crush', resistedBy: 'Will', damage: { formula: '4(100) cr' } },
    ]);
  });

  test.each(sheets.filter(isOld))('%s is refused with advice', async (name) => {
    await expect(read(textOf(name))).rejects.toThrow('Open it in a newer GCS');
  });

  test('the Aboleth has seven abilities, each with its skill at 15', async () => {
    const sheet = await sheetFrom(textOf('v5_aboleth_ml.gcs'));
    const levels = abilityLevels(sheet);
    expect(levels).toMatchObject({ 'Mental Blow': 4, Suggestion: 3, Telereceive: 4 });
    expect(Object.keys(levels)).toHaveLength(7);
    expect(sheet.abilities.map(({ skillId }) => skillId)).toEqual(sheet.skills.map(({ id }) => id));
    expect(shownLevels(sheet).slice(0, 7)).toEqual(Object.keys(levels).map((name) => [name, 15]));
  });

  test.each(['william-headley', 'lich', 'naga', 'artillery-mage'])('%s has no psi', async (name) => {
    expect(await sheetFrom(textOf(`v5_${name}_ml.gcs`))).toMatchObject({ powers: [], energyReserve: 0 });
  });

  test.each(['v4_psionics-traits_ml4.20.0.adq', 'v5_psionics-traits_ml.adq'])(
    '%s prices each level',
    async (name) => {
      const { library } = parsedFrom(await read(textOf(`library/${name}`))).contents;
      const costs = (name) =>
        library.find(({ definition }) => definition.name === name).definition.pointsByLevel;
      expect([costs('Telesend')[2], costs('TK Grab')[11], costs('Mind Shield')[3]]).toEqual([21, 84, 16]);
    },
  );
});
