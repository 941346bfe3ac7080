import { join } from 'node:path';
import { STOCK_TRAITS, takeTrait } from '~/content/stock-traits';
import { times } from '../browser/support/crowded';
import { seed } from '../browser/support/seed';
import { serve } from '../browser/support/site';
import { psionist, telepath } from '../party';
import { withSheet } from '../rules/d20/psionist';
import { print, test } from './devices';
import { launch, open, timeRepeatedly } from './stopwatch';

/** The stock traits, over and over. Every one has changes, and some are situational. */
const traits = (system, count) =>
  times(count, (i) => {
    const trait = takeTrait(STOCK_TRAITS[system][i % STOCK_TRAITS[system].length]);
    return { ...trait, id: `trait-${i}`, name: `${trait.name} ${i}` };
  });

function clawed(name, claws, traitCount) {
  const sample = psionist(name);
  const [staff] = sample.sheet.attacks;
  return withSheet(sample, {
    hitPoints: 5_000,
    attacks: [
      { ...staff, id: 'claw', name: 'Claw', bonus: 30, damage: '1d6+6', count: claws, inFull: [1] },
      { ...staff, id: 'bite', name: 'Bite', bonus: 25, damage: '1d6+3 plus 1d6 acid', inFull: [1] },
    ],
    traits: traits('d20', traitCount).map(({ level: _level, points: _points, ...trait }) => trait),
  });
}

async function onPlay(scratch, title, characters, time) {
  const site = await serve();
  const context = await launch(join(scratch, title));
  const app = await open(context, site.url, 'button');
  await app.offlineReady();
  await seed(app.page, { characters }, `/characters/${characters[0].id}`);
  const rows = await time(app, app.page.getByRole('button', { name: 'Roll', exact: true }));
  await context.close();
  site.stop();
  print(title, rows);
}

const showRolls = (app) => app.page.getByRole('tab', { name: 'Rolls' }).tap();

for (const count of [0, 100]) {
  const title = `A GURPS sheet with ${count} traits`;
  test(title, ({ scratch }) =>
    onPlay(
      scratch,
      title,
      [withSheet(telepath('Dara'), { otherTraits: traits('gurps', count) })],
      async (app, roll) => {
        const rows = { Activate: await timeRepeatedly(app, app.button('Activate')) };
        await showRolls(app);
        await app.tap('Knife');
        rows['A roll'] = await timeRepeatedly(app, roll);
        rows.Damage = await timeRepeatedly(app, app.button('Apply'), async () => {
          await app.tap('Damage');
          await app.box('Amount').fill('6');
        });
        return rows;
      },
    ),
  );
}

for (const [claws, count] of [
  [2, 0],
  [19, 100],
]) {
  const title = `A full attack of ${claws + 1}, between sheets with ${count} traits`;
  test(title, ({ scratch }) =>
    onPlay(scratch, title, [clawed('Ada', claws, count), clawed('Bryn', claws, count)], async (app, roll) => {
      await showRolls(app);
      await app.tap('Full attack', 'Aim at', 'Bryn');
      return {
        Roll: await timeRepeatedly(app, roll),
        Apply: await timeRepeatedly(app, app.button('Apply')),
      };
    }),
  );
}
