import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'dot',
  workers: 1,
  timeout: 1_800_000,
  expect: { timeout: 180_000 },
});
