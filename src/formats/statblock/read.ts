import { digest } from '~/formats/digest';
import type { ParsedImport, Reviewed, Surroundings } from '~/formats/import/parsed-import';
import { foeFrom } from '~/formats/packs/foes';
import { entriesOf, packCalled } from '~/formats/packs/pack';
import { shelfOf } from '~/formats/packs/shelf';
import { freeNames } from '~/rules/clones';
import { nameOf } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import type { D20Character } from '~/rules/d20/schema';
import { newD20Character } from '~/rules/d20/sheet/build';
import { contentsOf } from '~/schema/contents';
import { type AnsweredEntry, draftOf, entriesIn, type StatBlocksDraft } from './draft';
import { checkPaste, otherGame, PASTE_LIMITS } from './refusals';
import { blocksOf } from './split/blocks';

export const FOES_PACK = 'Pasted foes';

/** Enough of a text that is too long to tell whether it is stat blocks at all. */
const OPENING = 50_000;

/** Spares a long list of powers the search for labels. */
const VITAL_WORDS = /(?<![a-z])(hp|hd|ac|hit\s+(points|dic?e)|armou?r\s+class)(?![a-z])/i;

/** Each paste makes new characters, since a second troll is another troll. */
function charactersOf(
  { key, block, creature, count, role }: AnsweredEntry,
  { now, rulings }: Surroundings,
): D20Character[] {
  return freeNames(creature.name || nameOf(creature), count, []).map((name, n) => ({
    ...newD20Character(name, { id: `block-${digest(now, key, n)}`, now }, rulings.d20),
    role: role === 'pc' ? 'pc' : 'npc',
    sheet: creature.sheet,
    notes: block.source.slice(0, LIMITS.text),
  }));
}

/** Reads one stat block or many, in any layout. Null when the text has none. */
export function readStatBlocks(
  text: string,
  surroundings: Surroundings,
): Reviewed<'statblock', StatBlocksDraft> | null {
  if (!VITAL_WORDS.test(text)) return null;
  const blocks = blocksOf(text.length > PASTE_LIMITS.characters ? text.slice(0, OPENING) : text);
  if (blocks.length === 0) return null;
  checkPaste(text.length, blocks.length);
  for (const { source, heading } of blocks) {
    const advice = otherGame(source);
    if (advice)
      refuse(blocks.length > 1 ? `Take out “${heading[0] ?? source.slice(0, 30)}”. ${advice}` : advice);
  }

  function finish(draft: StatBlocksDraft): ParsedImport {
    const characters = entriesIn(draft).flatMap((entry) => charactersOf(entry, surroundings));
    if (characters.length === 0) refuse('Every creature is left out, so there is nothing to import.');
    if (draft.answers.role !== 'foe')
      return { contents: contentsOf({ characters }), notes: [], opensInPlay: true };
    const pack = packCalled(surroundings.packs, FOES_PACK, '');
    const library = entriesOf(
      pack,
      characters.map((character) => ({ kind: 'foe', definition: foeFrom(character) })),
    );
    return { contents: contentsOf({ packs: [pack], library }), notes: [], statedFields: new Map() };
  }
  return {
    kind: 'statblock',
    draft: draftOf(blocks, shelfOf(surroundings.packs, surroundings.library)),
    finish,
  };
}
