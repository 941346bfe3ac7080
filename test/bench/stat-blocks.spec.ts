import { join } from 'node:path';
import { times } from '../browser/support/crowded';
import { serve } from '../browser/support/site';
import { LATE, PARAGRAPH, PATHFINDER, TABLE, THIRD_EDITION } from '../formats/statblock/blocks';
import { print, test } from './devices';
import { launch, median, open, repeats } from './stopwatch';

const LAYOUTS = [TABLE, THIRD_EDITION, PARAGRAPH, LATE, PATHFINDER];

const blocks = (count) =>
  times(count, (i) => LAYOUTS[i % LAYOUTS.length].replace('Bog Troll', `Troll of Fen ${i}`)).join('\n\n');

test('Stat blocks', async ({ scratch }) => {
  const site = await serve();
  const context = await launch(join(scratch, 'stat-blocks'));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const app = await open(context, site.url, 'button');
  await app.offlineReady();
  await app.tap('Paste a stat block');
  const rows = {};
  for (const count of [1, 500]) {
    const ms = [];
    while (ms.length < repeats(5)) {
      await app.box('Stat block').fill('');
      await app.page.evaluate((text) => navigator.clipboard.writeText(text), blocks(count));
      ms.push(
        await app.time(() => app.page.keyboard.press('ControlOrMeta+V'), {
          until: 'dialog section section',
          quiet: 500,
        }),
      );
    }
    rows[`From pasting ${count} to the preview`] = {
      'first ms': Math.round(ms[0]),
      'median ms': Math.round(median(ms)),
    };
  }
  await context.close();
  site.stop();
  print('Stat blocks', rows);
});
