import { test } from '../browser/support/app';
import { launchOptions } from '../browser/support/chromium';
import { seed } from '../browser/support/seed';
import { weighStart } from '../browser/support/size';
import { psionist } from '../party';
import { print } from './devices';

test.use({ launchOptions, serviceWorkers: 'block' });

const PAGES = {
  Play: 'characters/ada',
  Sheet: 'characters/ada/sheet',
  Meditate: 'characters/ada/meditate',
  Journal: 'characters/ada/journal',
  Print: 'characters/ada/print',
  'Restore points': 'characters/ada/restore',
  Characters: 'characters',
  'New character': 'new',
  Table: 'table',
  Gestalt: 'gestalt',
  Library: 'library',
  Rules: 'rules',
  Settings: 'settings',
  About: 'about',
  'An invitation': 'mindkeep:join',
};

test('Scripts', async ({ app, browser, context, site }) => {
  const unused = await browser.newContext();
  const rows = { 'Welcome, on a first visit': await weighStart(unused, site.url) };
  await unused.close();
  await seed(app.page, { characters: [psionist('Ada')] }, '/characters');
  for (const [name, route] of Object.entries(PAGES))
    rows[name] = await weighStart(context, `${site.url}#/${route}`);
  print('Gzipped scripts of each page, as the first screen', rows);
});
