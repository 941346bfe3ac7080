import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARTER_POWERS } from '~/content/starter-powers';
import { backupFiles } from '~/formats/file/write';
import { DEFAULT_RULINGS } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { activate } from '~/rules/d20/psi/activation';
import { passTime } from '~/rules/d20/time/pass-time';
import { contentsOf } from '~/schema/contents';
import { readings } from '../any-system';
import { gestaltOf, nth, times, withSixtyAbilities, withSixtyPowers } from '../browser/support/crowded';
import { telepath, warded } from '../party';

const NOW = Date.now();

const use = (character, name, face) =>
  activate(
    character,
    { powerId: character.sheet.powers.find((power) => power.name === name).id, dc: 15 },
    (sides) => 1 + (face % sides),
  );

/** Half of each system, with the psionists holding Force Ward so that time has work to do. */
function extra(i) {
  const character = (i % 2 ? telepath : warded)(`Extra ${i}`);
  return {
    ...character,
    id: `extra-${i}`,
    role: 'npc',
    groupId: i < 15 ? 'fifteen' : i < 165 ? 'crowd' : null,
  };
}

/** A character with 60 powers, and a journal made by really playing them. */
function veteran(entries) {
  let character = withSixtyPowers('veteran', 'Veteran');
  const journal = times(entries, (i) => {
    const outcome =
      i % 4 === 3
        ? passTime(character, { activity: 'meditate', seconds: 900 })
        : use(character, 'Hurl', i * 7);
    character = outcome.character;
    const at = NOW - entries + i;
    return {
      ...outcome.report,
      format: FORMAT,
      characterId: 'veteran',
      serial: at,
      at,
      clock: character.play.clock,
      readings: readings(character),
      changes: {},
      undone: false,
      sender: null,
    };
  });
  return { character, journal };
}

/** A backup with 1,000 characters, 100,000 journal entries and a library of 5,000. Returns the paths of its parts. */
export async function writeLargeBackup(folder) {
  const { character, journal } = veteran(100_000);
  const contents = contentsOf({
    characters: [character, withSixtyAbilities('adept', 'Adept'), ...times(998, extra)],
    gestalts: [gestaltOf(50, 'adept')],
    journal,
    groups: [
      { format: FORMAT, id: 'fifteen', name: 'Fifteen', rulings: DEFAULT_RULINGS, clock: null },
      { format: FORMAT, id: 'crowd', name: 'Crowd', rulings: DEFAULT_RULINGS, clock: null },
    ],
    packs: [{ format: FORMAT, id: 'pack', name: 'Large pack', description: '' }],
    library: times(5_000, (i) => ({
      format: FORMAT,
      id: `entry-${i}`,
      packId: 'pack',
      kind: 'power',
      definition: nth(STARTER_POWERS, i),
    })),
  });
  return Promise.all(
    backupFiles(contents, [], NOW).map(async (file) => {
      const path = join(folder, file.name);
      writeFileSync(path, await file.text());
      return path;
    }),
  );
}
