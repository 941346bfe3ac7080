import { cardOf } from '~/schema/card';
import { expect } from './app';

/** Writes rows straight into the app's database, and opens the app again at `route`. */
export async function seed(page, rows, route) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate(
    async (json) => {
      const tables = JSON.parse(json);
      // The welcome page is drawn before the app has made its database.
      while ((await indexedDB.databases()).length === 0)
        await new Promise((resume) => setTimeout(resume, 20));
      const opening = indexedDB.open('mindkeep');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(Object.keys(tables), 'readwrite');
      for (const [name, all] of Object.entries(tables)) {
        for (const row of all) transaction.objectStore(name).put(row);
      }
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    },
    JSON.stringify({ ...rows, cards: (rows.characters ?? []).map(cardOf) }),
  );
  await page.goto(page.url().replace(/#.*|$/, `#${route}`));
  await page.reload();
}
