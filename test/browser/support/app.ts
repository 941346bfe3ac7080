import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { DICE, seedDice } from '../../dice';
import { tapDeliberately } from './deliberate';
import { serve } from './site';

export { expect };

export const SIZES = {
  landscape: { width: 1180, height: 820 },
  portrait: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
};

/** A fixed name may go on after its words. */
const starting = (name) => new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);

/** The app as a player meets it: by role and name, and by touch. */
export function drive(page) {
  tapDeliberately(page);
  const role = (kind) => (name) => page.getByRole(kind, { name: starting(name) });
  /** As in the fixed names: a dialog before the page, then the exact name, then the first that starts with it. */
  async function meant(name) {
    await app.button(name).first().waitFor();
    for (const scope of [page.locator('dialog[open]').last(), page]) {
      const all = scope.getByRole('button', { name: starting(name) });
      const count = await all.count();
      const exact = scope.getByRole('button', { name, exact: true });
      if (count > 0) return (count > 1 && (await exact.count()) > 0 ? exact : all).first();
    }
    return app.button(name);
  }
  const app = {
    page,
    meant,
    button: role('button'),
    link: role('link'),
    box: role('textbox'),
    saved: () => expect(page.locator('[data-save=saved]')).toBeVisible(),
    offlineReady: () => expect(page.locator('[data-offline=true]')).toBeVisible({ timeout: 30_000 }),
    /** Taps each button in turn, and waits for what it changed to be saved. */
    async tap(...names) {
      for (const name of names) {
        await (await meant(name)).tap();
        await expect(page.locator('[data-save=saving]')).toHaveCount(0);
      }
    },
    go: (name) => app.link(name).tap(),
    /** Opens a fresh copy of the 'Psionist' or the 'Telepath'. */
    async sample(kind) {
      await app.go('Characters');
      await app.tap(`Try Sample ${kind}`);
      await expect(page.getByRole('heading', { name: `Sample ${kind}`, level: 1 })).toBeVisible();
    },
    async expectMeters(values) {
      for (const [name, value] of Object.entries(values)) {
        await expect(role('meter')(name)).toHaveAttribute('aria-valuenow', `${value}`);
      }
    },
    async violations() {
      const options = {
        preload: false,
        resultTypes: ['violations'],
        rules: { 'target-size': { enabled: true } },
      };
      // A page that has axe already is not sent it again.
      const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
      // The app has no frames, so this spares opening a second page for each check.
      const { violations } = await new AxeBuilder({ page, axeSource })
        .setLegacyMode()
        .options(options)
        .analyze();
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join('\n')}`);
    },
    expectAccessible: async () => expect(await app.violations()).toEqual([]),
  };
  return app;
}

/** Gives back `context`, whose pages now throw seeded dice. */
export async function withSeededDice(context) {
  await context.addInitScript(seedDice, DICE);
  return context;
}

export const test = base.extend({
  context: async ({ context }, use) => use(await withSeededDice(context)),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  /** The app, open on an empty browser. An uncaught error fails the test. */
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(site.url);
    await use(drive(page));
    expect(errors).toEqual([]);
  },
});
