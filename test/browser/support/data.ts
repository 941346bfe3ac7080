import { readFile } from 'node:fs/promises';

const OWNED = ['characters', 'journal', 'gestalts', 'groups', 'packs', 'library', 'settings'];

/** Every row of every table, read past the app. */
export const dump = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const db = await done(indexedDB.open('mindkeep'));
    const names = [...db.objectStoreNames];
    const transaction = db.transaction(names);
    const rows = await Promise.all(names.map((name) => done(transaction.objectStore(name).getAll())));
    db.close();
    return Object.fromEntries(names.map((name, i) => [name, rows[i]]));
  });

export const owned = (tables) => Object.fromEntries(OWNED.map((name) => [name, tables[name]]));

/** Taps a button, and gives the file that it downloads. */
export async function downloaded(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(button).tap()]);
  const text = await readFile(await download.path(), 'utf8');
  return {
    name: download.suggestedFilename(),
    text,
    get json() {
      return JSON.parse(text);
    },
  };
}

/** Picks files, given as `{ name: content }`, on the Characters page. */
export async function pick(app, files) {
  await app.go('Characters');
  await app.page.getByLabel('Import files').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );
}

export async function confirmImport(app) {
  await app.button('Confirm import').tap();
  await app.page.getByRole('dialog').waitFor({ state: 'detached' });
}
