import { join } from 'node:path';
import { runCommand } from '~/rules/command';
import { by, defineEffect, ONE_ROUND } from '~/rules/common/effects/effects';
import { times } from '../browser/support/crowded';
import { seed } from '../browser/support/seed';
import { serve } from '../browser/support/site';
import { psionist } from '../party';
import { print, test } from './devices';
import { launch, open, timeRepeatedly } from './stopwatch';

/** The sample with so many more skills and items, and with effects of which the first ends in a round. */
function carrying(rows, effects) {
  const sample = psionist('Ada');
  const { skills, gear } = sample.sheet;
  const more = (list, name) => times(rows, (i) => ({ ...list[0], id: `more-${i}`, name: `${name} ${i}` }));
  const sheet = {
    ...sample.sheet,
    skills: [...skills, ...more(skills, 'Skill')],
    gear: [...gear, ...more(gear, 'Item')],
  };
  return times(effects, (i) => defineEffect(`Charm ${i}`, i ? null : ONE_ROUND, by(1, 'ac'))).reduce(
    (character, effect) => runCommand(character, { type: 'addEffect', effect }, { now: 0 }).character,
    { ...sample, sheet },
  );
}

for (const [title, character] of [
  ['The whole character, a sample', carrying(0, 1)],
  ['The whole character, with 200 skills, 200 items and 30 effects', carrying(200, 30)],
]) {
  test(title, async ({ scratch }) => {
    const site = await serve();
    const context = await launch(join(scratch, title));
    const app = await open(context, site.url, 'button');
    await app.offlineReady();
    await seed(app.page, { characters: [character] }, '/characters/ada');
    const rows = { 'Activate, to compare': await timeRepeatedly(app, app.button('Activate')) };
    await app.page.getByRole('tab', { name: 'Rolls' }).tap();
    await app.tap('Will +');
    rows['A roll'] = await timeRepeatedly(app, app.page.getByRole('button', { name: 'Roll', exact: true }));
    rows['An effect ending'] = await timeRepeatedly(app, app.button('+1 round'));
    rows.Damage = await timeRepeatedly(app, app.button('Apply'), async () => {
      await app.tap('Damage');
      await app.box('Amount').fill('3');
    });
    await context.close();
    site.stop();
    print(title, rows);
  });
}
