import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const canInstallDebianPackages = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function installDebianPackages(...names) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...names], options);
}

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
