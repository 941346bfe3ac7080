import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sumBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { parsedFrom } from '~/formats/import/recognise';
import { isAtHand } from '~/rules/common/body/gear';
import { changesOf } from '~/rules/gurps/body/changes';
import { guardWith } from '~/rules/gurps/body/defences';
import { basicLift, encumbrance } from '~/rules/gurps/body/movement';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { attackLevel } from '~/rules/gurps/sheet/other-skills';
import { rulesOf } from '~/rules/systems';
import { asked, Device } from '../files';
import {
  abilityLevels,
  characterOf,
  defence,
  injury,
  puttingDown,
  read,
  sheetFrom,
  shownLevels,
} from './importing';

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
      // An ability's weapon is used through the ability.
      const isPsi = (row) => sheet.abilities.some(({ name }) => name === row.name);
      const weapons = [
        ...flat(file.equipment).filter((row) => row.equipped),
        ...owners.filter((row) => !isPsi(row)),
      ]
        .flatMap((row) => (row.disabled ? [] : (row.weapons ?? [])))
        .filter((weapon) => !weapon.hide);
      const own = sheet.attacks.filter(
        (attack) =>
          isAtHand(sheet.gear, attack) && !sheet.abilities.some(({ name }) => attack.name.startsWith(name)),
      );
      expect(
        own.map((attack) => [
          attackLevel(sheet, attack)?.total,
          attack.damage,
          guardWith(character, attack, 'parry', changesOf(character))?.total ?? Number.NaN,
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

  test.each(sheets.filter((name) => !isOld(name)))(
    '%s has GCS’s senses, Fright Check and DR',
    async (name) => {
      const file = JSON.parse(textOf(name));
      const character = characterOf(await read(file));
      const shown = Object.fromEntries(file.attributes.map(({ attr_id, calc }) => [attr_id, calc?.value]));
      const rolls = rulesOf(character).rolls(character);
      expect(rolls.filter(({ group }) => group === 'senses').map(({ number }) => number)).toEqual(
        ['vision', 'hearing', 'taste_smell', 'touch'].map((id) => shown[id]),
      );
      expect(rolls.find(({ key }) => key === 'fright').level.total).toBe(shown.fright_check);
      const { locations = [] } = file.settings.body_type ?? file.settings.hit_locations;
      const dr = locations.find(({ id }) => id === 'torso')?.calc.dr;
      if (dr !== undefined) expect(defence(character, 'DR')).toBe(dr.all ?? dr);
    },
  );

  test.each(sheets.filter((name) => !isOld(name)))('%s imported twice changes nothing', async (name) => {
    const device = new Device();
    await device.import(name, textOf(name));
    const again = await device.import(name, textOf(name));
    expect([again.put.characters, again.sources, asked(again)]).toEqual([[], [], []]);
  });

  const real = async (name) => characterOf(await read(textOf(`v5_${name}_ml.gcs`)));

  test('Rudolf feels no shock, and stays on his feet on 16 or less', async () => {
    const rudolf = await real('rudolf-vautour');
    const hurt = rulesOf(rudolf).damage(rudolf, { amount: 12, type: 'burn' }).character;
    const rules = rulesOf(hurt);
    expect(hurt.play.spent.hp).toBe(8);
    expect(rules.rolls(hurt).find(({ name }) => name === 'Shortsword (Swung)').number).toBe(14);
    expect(rules.planDue(hurt, { key: 'majorWound' }).sum.total).toBe(16);
  });

  test('Rudolf’s mail stops 2 of crushing and 4 of cutting, and none once it is put down', async () => {
    const rudolf = await real('rudolf-vautour');
    expect([injury(rudolf, 4, 'cr'), injury(rudolf, 4, 'cut')]).toEqual([2, 0]);
    expect(injury(puttingDown(rudolf, 'Mail Hauberk'), 4, 'cr')).toBe(4);
  });

  test('the Lich is Unliving', async () => {
    expect(injury(await real('lich'), 11, 'pi')).toBe(3);
  });

  test('the Mindwarper’s Lash is one action', async () => {
    const mindwarper = await real('mindwarper');
    const lash = mindwarper.sheet.abilities.find(({ name }) => name === 'Psychokinetic Lash');
    expect(planUse(mindwarper, { abilityId: lash.id })).toMatchObject({
      level: { total: 20 },
      qp: { total: 1 },
      damage: '3d cr',
    });
    expect(
      rulesOf(mindwarper)
        .rolls(mindwarper)
        .filter(({ group }) => group === 'attacks'),
    ).toEqual([]);
  });

  test('Dai’s Danger Sense costs nothing, and his Warp rolls IQ within 10 yards', async () => {
    expect((await real('dai-blackthorn')).sheet.abilities).toMatchObject([
      { name: 'Danger Sense', alwaysOn: true },
      { name: 'Warp', rollsAt: 12, range: 10 },
    ]);
  });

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
