import { isEqual } from 'es-toolkit';
import { digest } from '~/formats/digest';
import { characterIn } from '~/formats/import/character-update';
import type { ParsedImport, Reviewed, Surroundings } from '~/formats/import/parsed-import';
import { foeFrom } from '~/formats/packs/foes';
import { entriesOf, packCalled } from '~/formats/packs/pack';
import { LIMITS } from '~/rules/common/data/limits';
import { add } from '~/rules/common/rolls/modifiers';
import { nameKey, sameName } from '~/rules/common/words';
import { reconcile } from '~/rules/gurps/play/reconcile';
import { ATTRIBUTE_NAMES, type Attribute } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { newGurpsCharacter } from '~/rules/gurps/sheet/build';
import { contentsOf } from '~/schema/contents';
import { sourceId, sourceOf } from '~/schema/source';
import { isHalved } from './body';
import { type GcsDraft, isPsionic, NO_CHOICES, psiRows } from './choices';
import { earlierChoices } from './earlier-choices';
import { shortName, someOf } from './fields';
import type { GcsFile } from './file';
import { FROM_GCS, findPsi } from './findings';
import { levelOf } from './lines';
import { modernised } from './modernise';
import { findReserves } from './reserves';
import { readSheet } from './sheet';
import { withKnownIds } from './update';

/** Sheets made with "Save As" can share a GCS id, so the name is part of a character's id too. */
const fileMark = (file: GcsFile): string => FROM_GCS + digest(file.id);
const idOf = (file: GcsFile): string => `${fileMark(file)}-${digest(nameKey(file.name))}`;

function characterOf(draft: GcsDraft, sheet: GurpsSheet, { rulings, now }: Surroundings): GurpsCharacter {
  const { file, earlier } = draft;
  // A character who was renamed here, and not in GCS, keeps the new name.
  const name = earlier?.id === idOf(file) ? earlier.name : shortName(file.name);
  const blank = newGurpsCharacter(name, { id: earlier?.id ?? idOf(file), now }, rulings.gurps);
  const points = (damage = 0): number => Math.max(0, Math.round(damage));
  const damageTo = (pool: string): number => points(file.attributes.find(({ id }) => id === pool)?.damage);
  const reserve = add(draft.reserves.map((one) => (isPsionic(draft, one) ? points(one.damage) : 0)));
  const character = {
    ...blank,
    portrait: draft.portrait,
    notes: file.notes.join('\n\n').slice(0, LIMITS.text),
    sheet: earlier ? withKnownIds(sheet, earlier.sheet, draft.lastRead.get(earlier.id)) : sheet,
    play: { ...blank.play, spent: { hp: damageTo('hp'), fp: damageTo('fp'), qp: damageTo('qp'), reserve } },
  };
  return reconcile(character, character).character;
}

/** Whatever did not arrive as GCS had it. */
function notesOf(draft: GcsDraft, { play }: GurpsCharacter): string[] {
  const { file, findings } = draft;
  const about = (rows: { name: string }[], words: string): string[] =>
    rows.length > 0 ? [`${words}: ${someOf(rows)}.`] : [];
  const rounded = file.attributes.filter(
    ({ id, value }) => Object.hasOwn(ATTRIBUTE_NAMES, id) && (value < 0 || value % 1 !== 0),
  );
  const overdrawn = file.attributes.filter(
    ({ id, damage }) => (id === 'hp' || id === 'fp' || id === 'qp') && play.spent[id] !== damage,
  );
  const halved = psiRows(draft, findings.traits).filter(
    ({ row, parts }) => (levelOf(row, parts) ?? 1) % 1 !== 0,
  );
  return [
    ...about(
      rounded.map(({ id, value }) => ({ name: `${ATTRIBUTE_NAMES[id as Attribute]} ${value}` })),
      'Mindkeep keeps attributes whole and not below 0, which changes',
    ),
    ...about(
      overdrawn.map(({ id, value, damage }) => ({
        name: `${id.toUpperCase()} ${value - damage} of ${value}`,
      })),
      'Mindkeep keeps pools whole and within their limits, which changes',
    ),
    ...about(halved, 'Half levels are rounded down, and an ability has at least level 1'),
    ...about(
      [...findings.skills, ...findings.techniques].filter(({ row }) => row.level === null),
      'GCS shows no level for these, so they have none here',
    ),
    ...(file.notes.join('\n\n').length > LIMITS.text
      ? ['Its notes are too long, and their end is left out.']
      : []),
    ...(isHalved(file) && file.calc.dodge
      ? [
          'Low HP or FP halve Dodge and Move. Mindkeep rounds Basic Speed down first, so Dodge may be 1 below GCS’s until they recover.',
        ]
      : []),
    ...(file.portrait && !draft.portrait ? ['Its portrait could not be read, and is left out.'] : []),
  ];
}

/** Takes the file for a newer copy of `earlier`, or for someone new, starting from the answers given before. */
export const asUpdateOf = (draft: GcsDraft, earlier: GurpsCharacter | null): GcsDraft => ({
  ...draft,
  earlier,
  choices: earlierChoices(draft, earlier),
});

export async function reviewCharacter(
  file: GcsFile,
  surroundings: Surroundings,
): Promise<Reviewed<'gcs', GcsDraft>> {
  const findings = findPsi(file);
  const [mark, ownId] = [fileMark(file), idOf(file)];
  const alike = await surroundings.characters(
    ({ id, name }) => id === ownId || sameName(name, file.name) || (file.id !== '' && id.startsWith(mark)),
  );
  const candidates = alike
    .filter((here) => here.system === 'gurps')
    .filter(({ binnedAt }) => binnedAt === null);
  const same = alike.find(({ id }) => id === ownId);
  const sources = await surroundings.sources(alike.map(({ id }) => sourceId('gcs', id)));
  const lastRead = new Map(
    sources
      .map(characterIn)
      .flatMap((said) => (said?.system === 'gurps' ? [[said.id, said.sheet] as const] : [])),
  );
  const reserves = findReserves(file, findings);
  const draft = {
    file,
    findings,
    reserves,
    choices: NO_CHOICES,
    portrait: null,
    candidates: same ? [] : candidates,
    earlier: null,
    lastRead,
    asFoe: false,
  };

  function finish(chosen: GcsDraft): ParsedImport {
    const { sheet, itemised, ofAbilities } = readSheet(chosen);
    const character = characterOf(chosen, sheet, surroundings);
    if (chosen.asFoe) {
      const pack = packCalled(surroundings.packs, 'Foes from GCS', '');
      const library = entriesOf(pack, [{ kind: 'foe', definition: foeFrom(character) }]);
      return {
        contents: contentsOf({ packs: [pack], library }),
        notes: notesOf({ ...chosen, earlier: null }, character),
        statedFields: new Map(),
      };
    }
    // A resistance or range that the player chose is their own change, and not what the file said.
    const unanswered = { ...chosen, choices: { ...chosen.choices, resistances: {}, ranges: {} } };
    const said = isEqual(unanswered.choices, chosen.choices)
      ? character
      : characterOf(chosen, readSheet(unanswered).sheet, surroundings);
    return {
      contents: contentsOf({ characters: [character], sources: [sourceOf('gcs', said)] }),
      notes: notesOf(chosen, character),
      fromGcs: true,
      modernised: (here) =>
        here.system === 'gurps'
          ? { ...here, sheet: modernised(here.sheet, character.sheet, itemised, ofAbilities) }
          : here,
    };
  }
  return { kind: 'gcs', draft: asUpdateOf(draft, same?.system === 'gurps' ? same : null), finish };
}
