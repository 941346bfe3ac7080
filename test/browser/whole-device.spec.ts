import { readFileSync } from 'node:fs';
import { expect, test } from './support/app';
import { confirmImport, downloaded, dump, owned, pick } from './support/data';

const BACKUP = readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url), 'utf8');

test('backup, wipe and restore gives back the same data', async ({ app, page, site }) => {
  await pick(app, { 'old.json': BACKUP });
  await confirmImport(app);
  await app.sample('Psionist');
  await app.tap('Daze', 'Activate', 'Undo', 'Force Ward', 'Activate', 'More for', 'Delete to the bin');
  await expect(app.button('Bin (1)')).toBeVisible();
  const before = owned(await dump(page));
  for (const rows of Object.values(before)) expect(rows).not.toEqual([]);
  const { name, text } = await downloaded(app, 'Back up');

  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  await page.reload();
  await expect(page.getByText('Keep your mind on the game')).toBeVisible();
  expect(Object.values(owned(await dump(page))).flat()).toEqual([]);

  for (const _again of [false, true]) {
    await pick(app, { [name]: text });
    await confirmImport(app);
    expect(owned(await dump(page))).toEqual(before);
  }
});

const MARKUP = '"><img src=x onerror=alert(1)><x-mark>[a](x)</x-mark>';
const TEXT_FIELDS =
  /^(name|label|title|text|notes|privateNotes|description|subject|area|resistedBy|outcome|power|discipline)$/;

function watchForMarkup() {
  addEventListener('securitypolicyviolation', (event) => window.tell(`${event.violatedDirective} violated`));
  new MutationObserver(() => {
    const made = document.querySelector('x-mark, [src=x], [href=x]');
    if (made) window.tell(made.outerHTML);
  }).observe(document, { childList: true, subtree: true });
}

test('markup in every text field stays text, and no request leaves the origin', async ({
  app,
  page,
  site,
  context,
}) => {
  test.setTimeout(300_000);
  const faults = [];
  context.on('request', (request) => {
    if (!/^(data|blob):/.test(request.url()) && !request.url().startsWith(site.url))
      faults.push(request.url());
  });
  await page.exposeFunction('tell', (fault) => faults.push(fault));
  await page.addInitScript(watchForMarkup);
  await page.reload();
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("script-src 'self';");
  expect(policy).toMatch(/^default-src 'none'(; [a-z-]+( 'self'| 'none'| data:| blob:| wss?:)+)+$/);

  const file = JSON.parse(BACKUP, (key, value) =>
    TEXT_FIELDS.test(key) && typeof value === 'string' ? MARKUP + value : value,
  );
  await pick(app, { [MARKUP]: JSON.stringify({ ...file, [MARKUP]: 1 }), [`${MARKUP}.json`]: '{}' });
  await expect(page.getByRole('dialog')).toContainText(MARKUP);
  await confirmImport(app);

  const routes = file.characters.flatMap(({ id, system }) =>
    ['', '/sheet', '/journal', '/print', '/restore', ...(system === 'd20' ? ['/meditate'] : [])].map(
      (tail) => `characters/${id}${tail}`,
    ),
  );
  for (const route of ['characters', 'table', 'gestalt', 'library', ...routes]) {
    await page.goto(`${site.url}#/${route}`);
    await page.reload();
    await expect(page.locator('main')).toContainText(MARKUP);
    await expect(page.getByRole('alert')).toHaveCount(0);
    for (const box of await page.locator('textarea:visible, input:not([type], [inputmode]):visible').all()) {
      await box.fill(MARKUP);
    }
    await app.saved();
    // Whatever bears a marked name opens its own panel or editor.
    const named = page.getByRole('button', { name: /^(Edit )?"><img/ });
    if (await named.count()) await named.first().tap();
  }
  await app.go('Characters');
  await expect(app.link(MARKUP)).toHaveCount(file.characters.length);
  expect(faults).toEqual([]);
});
