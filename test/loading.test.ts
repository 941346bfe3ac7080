import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[^;']*from )?'([.~][^']*)'/gm;

function importsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(STATIC_IMPORT)].flatMap(([, name]) => {
    const path = name.startsWith('~') ? join('src', name.slice(1)) : join(dirname(file), name);
    return [`${path}.ts`, `${path}.tsx`, join(path, 'index.ts')].find(existsSync) ?? [];
  });
}

/** The shortest chain of static imports from one file to another, or undefined. */
function chain(from, to) {
  const chains = new Map([[join(from), [from]]]);
  for (const [file, way] of chains) {
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...way, next]);
  }
  return chains.get(join(to));
}

test('the rules come with Play, and not with the welcome page', () => {
  expect(chain('src/app/character.tsx', 'src/rules/systems.ts')).toBeDefined();
  expect(chain('src/app/main.tsx', 'src/rules/systems.ts')).toBeUndefined();
});

test('the welcome page does not wait for the database', () => {
  expect(chain('src/app/storage.ts', 'src/storage/db.ts')).toBeDefined();
  expect(chain('src/app/main.tsx', 'src/storage/db.ts')).toBeUndefined();
});

test.each(['src/link/mqtt.ts', 'src/link/keys.ts', 'src/features/import/ImportDialog.tsx'])(
  '%s loads only on demand',
  (file) => {
    expect(existsSync(file)).toBe(true);
    for (const start of ['main', 'Shell', 'character'])
      expect(chain(`src/app/${start}.tsx`, file)).toBeUndefined();
  },
);
