import { STARTER_ABILITIES } from '~/content/starter-abilities';
import { STARTER_POWERS } from '~/content/starter-powers';
import type { System } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import { sameName } from '~/rules/common/words';
import { DISCIPLINES } from '~/rules/d20/sheet/build';
import { type AbilityDefinition, UNIVERSAL_TECHNIQUES } from '~/rules/gurps/psi/ability';
import type { Item, Kind, LibraryEntry, Pack } from '~/schema/library';
import { entriesOf, headingOf, packNamed } from './pack';
import { skillFinder } from './skill-finder';

/** Whose sheets take each kind of entry. A foe is a whole sheet, and goes on none. */
export const SYSTEM_OF: Record<Kind, System | null> = {
  foe: null,
  discipline: 'd20',
  power: 'd20',
  ability: 'gurps',
  skill: 'gurps',
  technique: 'gurps',
};

const STARTERS: [Pack, Item[]][] = [
  [
    {
      ...packNamed(
        'Mindkeep’s starter powers',
        'Invented for Mindkeep. These are not the house rules’ own powers.',
      ),
      id: 'starter-d20',
    },
    [
      ...DISCIPLINES.map((definition) => ({ kind: 'discipline' as const, definition })),
      ...STARTER_POWERS.map((definition) => ({ kind: 'power' as const, definition })),
    ],
  ],
  [
    {
      ...packNamed(
        'Mindkeep’s starter abilities',
        'Mindkeep’s own list of well-known names, each with its usual skill. Costs and effects are in your book.',
      ),
      id: 'starter-gurps',
    },
    [
      ...STARTER_ABILITIES.map((definition) => ({ kind: 'ability' as const, definition })),
      ...Object.values(UNIVERSAL_TECHNIQUES).map((definition) => ({
        kind: 'technique' as const,
        definition,
      })),
    ],
  ],
];

const STARTER_ENTRIES = STARTERS.flatMap(([pack, items]) => entriesOf(pack, items));

/** Built-in packs come with the app, are not stored, and cannot be changed. */
export const isBuiltIn = (packId: string): boolean => STARTERS.some(([pack]) => pack.id === packId);

/** What a pack's name lacks, if anything. Lists are imported into the pack of their name, so no two may share one. */
export function packNameLack({ id, name }: Pack, packs: readonly Pack[]): string | undefined {
  if (!name.trim()) return 'a name';
  const others = [...packs, ...STARTERS.map(([pack]) => pack)].filter((pack) => pack.id !== id);
  return others.some((pack) => sameName(pack.name, name)) ? 'a name that no other pack has' : undefined;
}

/** The whole library, the player's own packs first, with what it takes to look things up quickly. */
export type Shelf = {
  packs: Pack[];
  entries: LibraryEntry[];
  byId: ReadonlyMap<string, LibraryEntry>;
  /** A GCS trait library leaves skills to another file, so an ability without one looks for it here. */
  skillFor(ability: AbilityDefinition): AbilityDefinition['skill'];
};

const starterSkill = skillFinder(
  STARTER_ABILITIES.flatMap(({ skill, power }) => (skill ? { ...skill, power } : [])),
);

export function shelfOf(packs: readonly Pack[], stored: readonly LibraryEntry[]): Shelf {
  const entries = [...stored, ...STARTER_ENTRIES];
  const ownSkill = skillFinder(
    stored.flatMap(({ kind, definition }) => (kind === 'skill' ? definition : [])),
  );
  return {
    packs: [...packs.toSorted((a, b) => compareNames(a.name, b.name)), ...STARTERS.map(([pack]) => pack)],
    entries,
    byId: new Map(entries.map((entry) => [entry.id, entry])),
    skillFor(ability) {
      const found = ability.skill ?? ownSkill(ability) ?? starterSkill(ability);
      return found ? { name: found.name, attribute: found.attribute, difficulty: found.difficulty } : null;
    },
  };
}

/** The techniques that the library has for a skill. */
export const techniquesOf = ({ entries }: Shelf, skill: string): LibraryEntry[] =>
  entries.filter((entry) => entry.kind === 'technique' && sameName(headingOf(entry), skill));
