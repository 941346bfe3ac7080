import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { DOUBLE_TAP_MS } from '~/ui/taps';
import { serve } from '../browser/support/site';
import { DICE, seedDice } from '../dice';
import { firefox, webkit } from './drivers';

const control = (name) =>
  [...document.querySelectorAll('button:enabled, a')].find((element) =>
    (element.getAttribute('aria-label') ?? element.textContent).trim().startsWith(name),
  );

const meters = () =>
  Object.fromEntries(
    [...document.querySelectorAll('[role=meter]')].map((meter) => [
      meter.getAttribute('aria-label'),
      Number(meter.getAttribute('aria-valuenow')),
    ]),
  );

/** Neither driver can read a download, so this keeps the file on its way out. */
function catchDownloads() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => Object.assign(window, { downloaded: text }));
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
}

for (const [engine, launch] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  test(`${engine}: play, reload offline, export and import`, async () => {
    const scratch = test.info().outputPath();
    mkdirSync(scratch, { recursive: true });
    const [home, elsewhere] = [await serve(), await serve()];
    const browser = await launch(scratch);
    const shows = (selector) =>
      expect.poll(() => browser.run((css) => !!document.querySelector(css), selector)).toBe(true);
    const expectMeters = (values) => expect.poll(() => browser.run(meters)).toMatchObject(values);
    async function tap(...names) {
      for (const name of names) {
        await expect(() => browser.click(control, name), name).toPass({ timeout: 30_000 });
        await shows('[data-save=saved]');
        // The next control may lie on the same spot.
        await pause(DOUBLE_TAP_MS);
      }
    }
    try {
      await browser.open(home.url);
      await browser.run(seedDice, DICE);
      await tap('Try Sample Telepath', 'TK Grab', 'Activate');
      await expectMeters({ QP: 12, 'Energy Reserve': 3 });
      await tap('Characters', 'Try Sample Psionist', 'Force Ward', 'Activate', '+1 hour');
      await expectMeters({ Drain: 8, Strain: 4, Threshold: 12 });

      await shows('[data-offline=true]');
      home.stop();
      await browser.reload();
      await browser.run(seedDice, DICE);
      await tap('+10 min', 'Wake with aid', 'Meditate 15 min');
      await expectMeters({ Drain: 6, Strain: 0 });

      await browser.run(catchDownloads);
      await tap('Export');
      await expect.poll(() => browser.run(() => window.downloaded ?? '')).toContain('Sample Psionist');
      const file = join(scratch, 'export.json');
      writeFileSync(file, await browser.run(() => window.downloaded));

      // Another port is another, empty, store.
      await browser.open(elsewhere.url);
      await shows('input[type=file]');
      await browser.upload(() => document.querySelector('input[type=file]'), file);
      await tap('Confirm import');
      await expect.poll(() => browser.run(() => !document.querySelector('dialog[open]'))).toBe(true);
      await tap('Sample Psionist');
      await expectMeters({ Drain: 6, Strain: 0, Threshold: 12 });
    } finally {
      await browser.close();
      home.stop();
      elsewhere.stop();
    }
  });
}
