import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { SIZES } from './support/app';
import { launchOptions } from './support/chromium';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  // A test spends much of its time waiting, so even two cores are better shared.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    viewport: SIZES.landscape,
    hasTouch: true,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
  },
});
