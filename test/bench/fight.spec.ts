import { join } from 'node:path';
import { join as joinFight, newEncounter } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { times } from '../browser/support/crowded';
import { seed } from '../browser/support/seed';
import { serve } from '../browser/support/site';
import { warded } from '../party';
import { print, test } from './devices';
import { launch, open, timeRepeatedly } from './stopwatch';

/** A fight of psionists who all hold a power, two turns before the order wraps. */
function fightOf(count) {
  const characters = times(count, (i) => warded(`Fighter ${i}`));
  const entrants = characters.map(({ id }, i) => ({
    id,
    initiative: { tier: 0, score: count - i, tieBreak: 0, luck: 0 },
  }));
  const begun = joinFight(newEncounter(EVERYONE), entrants, () => false);
  const fighters = begun.fighters.map((fighter, i) => ({ ...fighter, acted: i < count - 2 }));
  return { characters, encounters: [{ ...begun, fighters, currentId: fighters.at(-2).id }] };
}

const tapping = (app, name) => timeRepeatedly(app, app.button(name));

for (const count of [12, 100]) {
  test(`A fight of ${count}`, async ({ scratch }) => {
    const site = await serve();
    const context = await launch(join(scratch, `fight-${count}`));
    const first = await open(context, site.url, 'button');
    await first.throttle(1);
    await first.offlineReady();
    await seed(first.page, fightOf(count), '/table');
    await first.page.close();

    const app = await open(context, `${site.url}#/table`, 'article[aria-current]');
    const rows = {
      'Decrease HP, to compare': await tapping(app, 'Decrease HP'),
      'Next turn': await tapping(app, 'Next turn'),
      'Next turn, into a new round': await tapping(app, 'Next turn'),
    };
    await app.tap('Light crossbow', 'Aim at');
    await app.page.getByRole('dialog').getByRole('listitem').first().getByRole('button').tap();
    await app.box('Your dice').fill('17');
    await app.page.getByRole('button', { name: 'Roll', exact: true }).tap();
    rows.Apply = await tapping(app, 'Apply');
    await context.close();
    site.stop();
    print(`A fight of ${count}`, rows);
  });
}
