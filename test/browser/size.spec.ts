import { expect, test } from './support/app';
import { weighStart } from './support/size';

// Gzipped. These guard against accidents, and leave about a tenth to spare.
const WELCOME_KB = 137;
const PLAY_KB = 305;

test('the welcome page waits for one script, without storage or the rules', async ({ context, site }) => {
  const { scripts, kB } = await weighStart(context, site.url, 'Try Sample Psionist');
  expect(scripts).toBe(1);
  expect(kB).toBeLessThanOrEqual(WELCOME_KB);
});

for (const sample of ['Psionist', 'Telepath']) {
  test(`a start at the Sample ${sample} reads three scripts`, async ({ app, context, site }) => {
    await app.sample(sample);
    const { scripts, kB } = await weighStart(context, site.url, 'Activate');
    expect(scripts).toBe(3);
    expect(kB).toBeLessThanOrEqual(PLAY_KB);
  });
}
