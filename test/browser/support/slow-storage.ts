/** Makes every read and write wait, as on a slow disk, until the function that it resolves to is called. */
export async function holdStorage(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('mindkeep');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('characters', 'readwrite').objectStore('characters');
    window.holding = true;
    const spin = () =>
      window.holding ? store.count().addEventListener('success', spin) : opening.result.close();
    spin();
  });
  return () => page.evaluate(() => Reflect.deleteProperty(window, 'holding'));
}
