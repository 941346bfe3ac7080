import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { canInstallDebianPackages, installDebianPackages, onPath } from './programs';

const installed = () =>
  onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ??
  [chromium.executablePath()].find((path) => existsSync(path));

/** CHROME_PATH, or a browser on PATH, or one installed now. Throws rather than let the tests be skipped. */
function findChromium() {
  const found = process.env.CHROME_PATH || installed();
  if (found) return found;
  if (canInstallDebianPackages()) installDebianPackages('chromium');
  else execFileSync('npx', ['playwright', 'install', 'chromium'], { stdio: 'inherit' });
  const path = installed();
  if (!path) throw new Error('No Chromium was found or could be installed. Set CHROME_PATH.');
  return path;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
