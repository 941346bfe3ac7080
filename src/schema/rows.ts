import * as v from 'valibot';
import { Character, DEFAULT_RULINGS, Rulings } from '~/rules/character';
import { FORMAT } from '~/rules/common/character';
import { flag, gameTime, id, int, name, wallTime } from '~/rules/common/data/fields';
import { Readings, Report } from '~/rules/common/report';
import { Encounter } from '~/rules/encounter/schema';
import { Gestalt } from '~/rules/gurps/gestalt/schema';
import { LibraryEntry, Pack } from './library';
import { Source } from './source';

const format = v.literal(FORMAT);

export const Settings = v.object({
  format,
  id: v.literal('settings'),
  theme: v.picklist(['system', 'dark', 'light']),
  sound: flag,
  rulings: Rulings,
});
export type Settings = v.InferOutput<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  format: FORMAT,
  id: 'settings',
  theme: 'system',
  sound: true,
  rulings: DEFAULT_RULINGS,
};

export const Group = v.object({
  format,
  id,
  name,
  rulings: Rulings,
  /** The group's calendar. Null until it has had members, or time has passed for them. */
  clock: v.nullable(gameTime),
});
export type Group = v.InferOutput<typeof Group>;

export const JournalEntry = v.object({
  format,
  characterId: id,
  /** Orders a character's entries and tells them apart, on any device: the wall time, made unique. */
  serial: int(0, Number.MAX_SAFE_INTEGER),
  at: wallTime,
  /** Who asked for it from another device. */
  sender: v.nullable(name),
  /** When a player last rewrote their note. */
  editedAt: v.optional(wallTime),
  /** The game clock and the meters after the action, and how far the meters moved. */
  clock: gameTime,
  readings: Readings,
  changes: Readings,
  undone: flag,
  ...Report.entries,
});
export type JournalEntry = v.InferOutput<typeof JournalEntry>;

/** Everything that players own, by table. The same schemas check stored rows and imported files. */
export const ROW_SCHEMAS = {
  characters: Character,
  journal: JournalEntry,
  gestalts: Gestalt,
  groups: Group,
  encounters: Encounter,
  packs: Pack,
  library: LibraryEntry,
  settings: Settings,
  sources: Source,
};

export type TableName = keyof typeof ROW_SCHEMAS;
export type Row<T extends TableName> = v.InferOutput<(typeof ROW_SCHEMAS)[T]>;
