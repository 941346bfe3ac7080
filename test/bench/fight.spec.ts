import { join } from 'node:path';
import { foeFrom } from '~/formats/packs/foes';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { join as joinFight, newEncounter } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { times } from '../browser/support/crowded';
import { seed } from '../browser/support/seed';
import { serve } from '../browser/support/site';
import { psionist, warded } from '../party';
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

/** Opens the Table on a device of its own that holds `rows`. */
async function openTable(profile, rows, firstScreen) {
  const site = await serve();
  const context = await launch(profile);
  const first = await open(context, site.url, 'button');
  await first.throttle(1);
  await first.offlineReady();
  await seed(first.page, rows, '/table');
  await first.page.close();
  const close = async () => {
    await context.close();
    site.stop();
  };
  return [await open(context, `${site.url}#/table`, firstScreen), close];
}

for (const count of [12, 100]) {
  test(`A fight of ${count}`, async ({ scratch }) => {
    const [app, close] = await openTable(
      join(scratch, `fight-${count}`),
      fightOf(count),
      'article[aria-current]',
    );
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
    await close();
    print(`A fight of ${count}`, rows);
  });
}

for (const count of [6, 100]) {
  test(`A prepared encounter of ${count} foes`, async ({ scratch }) => {
    const pack = { ...packNamed('Ambush'), encounter: true };
    const foes = ['Cultist', 'Zealot'].map((name) => ({
      kind: 'foe',
      definition: { ...foeFrom(psionist(name)), count: count / 2 },
    }));
    const characters = times(4, (i) => warded(`Hero ${i}`));
    const rows = { characters, packs: [pack], library: entriesOf(pack, foes) };
    const [app, close] = await openTable(join(scratch, `prepared-${count}`), rows, 'article');
    const Start = await timeRepeatedly(app, app.button('Start Ambush'), () => app.tap('Prepared'));
    await close();
    print(`A prepared encounter of ${count} foes`, { Start });
  });
}
