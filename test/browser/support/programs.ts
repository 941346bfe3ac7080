import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const canInstallDebianPackages = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function installDebianPackages(...names) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // Two workers may each need a program, and apt-get does not wait for another.
  const apt = (...words) => execFileSync('flock', ['/etc/apt', 'apt-get', '-qq', ...words], options);
  apt('update');
  apt('install', '-y', ...names);
}

/** Finds a program, and installs it first where it can. */
export function program(name, ...packages) {
  if (!onPath(name) && canInstallDebianPackages()) installDebianPackages(...packages);
  const path = onPath(name);
  if (!path) throw new Error(`${name} is not on PATH. On Debian, install ${packages.join(' and ')}.`);
  return path;
}
