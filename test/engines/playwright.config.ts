import { defineConfig } from '@playwright/test';

// Playwright is only the runner here: its own WebKit and Firefox are patched builds, not the ones people use.
export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  timeout: 600_000,
  expect: { timeout: 30_000 },
});
