import { stableIds } from '~/formats/digest';
import type { Shelf } from '~/formats/packs/shelf';
import { type Corrections, type Creature, creatureOf } from './creature/creature';
import { fieldsOf } from './parts';
import type { Block } from './split/blocks';

export type Role = 'pc' | 'npc' | 'foe';

/** What the player said about one block. A `count` of 0 leaves it out. */
export type BlockAnswer = { corrections?: Corrections; count?: number };

/** Plain JSON. A block's answer is kept by its text, so it never passes to another creature. */
export type StatBlockAnswers = { role?: Role; blocks: Record<string, BlockAnswer> };

export type Entry = { key: string; block: Block; creature: Creature };

export type StatBlocksDraft = {
  /** As the text has them, before any correction. */
  read: Entry[];
  shelf: Shelf;
  answers: StatBlockAnswers;
};

export function draftOf(blocks: Block[], shelf: Shelf): StatBlocksDraft {
  const keyOf = stableIds('');
  const read = blocks.map((block) => ({
    key: keyOf(block.source),
    block,
    creature: creatureOf(block, {}, shelf),
  }));
  return { read, shelf, answers: { blocks: {} } };
}

export type AnsweredEntry = Entry & { count: number; role: Role };

/** A block with a level and no challenge rating is someone's own character. */
const usualRole = ({ block, creature }: Entry): Role =>
  fieldsOf(block, 'challenge').length === 0 &&
  (creature.sheet.classLevel > 0 || fieldsOf(block, 'level', 'classes').length > 0)
    ? 'pc'
    : 'npc';

/** The creatures with the player's corrections. */
export const entriesIn = ({ read, shelf, answers }: StatBlocksDraft): AnsweredEntry[] =>
  read.map((entry) => {
    const { corrections, count = 1 } = answers.blocks[entry.key] ?? {};
    const role = answers.role ?? usualRole(entry);
    const creature = corrections ? creatureOf(entry.block, corrections, shelf) : entry.creature;
    return { ...entry, creature, role, count: role === 'npc' ? count : Math.min(count, 1) };
  });

export const withAnswer = (draft: StatBlocksDraft, key: string, answer: BlockAnswer): StatBlocksDraft => ({
  ...draft,
  answers: {
    ...draft.answers,
    blocks: { ...draft.answers.blocks, [key]: { ...draft.answers.blocks[key], ...answer } },
  },
});
