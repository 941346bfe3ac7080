import { create } from 'zustand';
import type { Character } from '~/rules/character';
import type { D20Character, Timer } from '~/rules/d20/schema';
import type { Card } from '~/schema/card';
import type { LinkRows } from '~/schema/link';
import { DEFAULT_SETTINGS, type JournalEntry, type Row, type Settings } from '~/schema/rows';
import { EMPTY_HISTORY, type History } from '~/storage/history';

/** A stored character that this version cannot read. It is kept as it is, and can be exported. */
export type Unreadable = { unreadable: unknown };

/** Null when storage has no such character. */
export type StoredCharacter = Character | Unreadable | null;

export const isCharacter = (loaded: StoredCharacter | undefined): loaded is Character =>
  !!loaded && !('unreadable' in loaded);

export type Sitter = D20Character & { play: { timer: Timer } };

/** Whether a meditation timer is running or paused. In the bin, nobody keeps time. */
export const isSitting = (loaded: StoredCharacter): loaded is Sitter =>
  isCharacter(loaded) && loaded.system === 'd20' && loaded.play.timer !== null && loaded.binnedAt === null;

/** Tables that are mirrored whole, from the first time a page needs them. */
export type Lists = {
  cards: Card;
  groups: Row<'groups'>;
  encounters: Row<'encounters'>;
  gestalts: Row<'gestalts'>;
  packs: Row<'packs'>;
  library: Row<'library'>;
  linkedCharacters: Character;
} & LinkRows;
export type ListName = keyof Lists;

/** A mirror of storage. Nothing appears here before its transaction has completed. */
export type State = {
  /** The characters that pages have asked for. */
  characters: ReadonlyMap<string, StoredCharacter>;
  /** The newest journal entries of the characters that have been opened, newest first. None is undone. */
  latest: ReadonlyMap<string, JournalEntry[]>;
  lists: { [N in ListName]?: Lists[N][] };
  settings: Settings;
  history: History;
  save: 'saved' | 'saving' | 'failed';
  /** A refusal or a fault, shown until the next action. */
  alert: { text: string; fault?: true } | null;
  /** A newer release has the database, so this tab can only read. */
  outdated: boolean;
};

export const useStore = create<State>(() => ({
  characters: new Map(),
  latest: new Map(),
  lists: {},
  settings: DEFAULT_SETTINGS,
  history: EMPTY_HISTORY,
  save: 'saved',
  alert: null,
  outdated: false,
}));

export const showAlert = (text: string | null): void =>
  useStore.setState({ alert: text === null ? null : { text } });
