import { foeFrom } from '~/formats/packs/foes';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { join as joinFight, newEncounter } from '~/rules/encounter/order';
import { EVERYONE } from '~/rules/encounter/schema';
import { times } from '../browser/support/crowded';
import { psionist, warded } from '../party';
import { test } from './devices';
import { compareTapsOn, rollButton } from './taps';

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

for (const count of [12, 100]) {
  const title = `A fight of ${count}`;
  test(title, ({ scratch, folders }) =>
    compareTapsOn({ scratch, folders }, title, fightOf(count), '/table', async (app, time) => {
      await time('Decrease HP', app.button('Decrease HP'));
      await time('Next turn', app.button('Next turn'), { keep: true });
      await time('Next turn, into a new round', app.button('Next turn'), { keep: true });
      await app.tap('Light crossbow', 'Aim at');
      await app.page.getByRole('dialog').getByRole('listitem').first().getByRole('button').tap();
      await app.box('Your dice').fill('17');
      await rollButton(app).tap();
      await time('Apply', app.button('Apply'));
    }),
  );
}

for (const count of [6, 100]) {
  const title = `A prepared encounter of ${count} foes`;
  test(title, ({ scratch, folders }) => {
    const pack = { ...packNamed('Ambush'), encounter: true };
    const foes = ['Cultist', 'Zealot'].map((name) => ({
      kind: 'foe',
      definition: { ...foeFrom(psionist(name)), count: count / 2 },
    }));
    const characters = times(4, (i) => warded(`Hero ${i}`));
    const rows = { characters, packs: [pack], library: entriesOf(pack, foes) };
    return compareTapsOn({ scratch, folders }, title, rows, '/table', (app, time) =>
      time('Start', app.button('Start Ambush'), { prepare: () => app.tap('Prepared') }),
    );
  });
}
