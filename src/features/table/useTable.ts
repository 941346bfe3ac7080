import { intersection, xor } from 'es-toolkit';
import { useCallback } from 'react';
import type { Character } from '~/rules/character';
import { latestClock, type Passage } from '~/rules/encounter/calendar';
import { passageWarning } from '~/rules/encounter/mishaps';
import { EVERYONE } from '~/rules/encounter/schema';
import type { Group } from '~/schema/rows';
import type { Placement } from '~/store/actions/npcs';
import { passTogether, type TimeSummary } from '~/store/actions/table';
import { useList } from '~/store/hooks';
import { useKeptState } from '~/ui/useKeptState';
import { useEveryone } from './useEveryone';
import { useStepNote } from './useStepNote';

/** Those whom the Table shows, in a fight or out of one: who is selected, and how time passes for them. */
export type Table = {
  /** The group's id, or `EVERYONE`. */
  id: string;
  group: Group | undefined;
  /** All of them, drawn or not, since a warning has to cover everyone. */
  characters: Character[];
  selected: Character[];
  selectedIds: ReadonlySet<string>;
  select: (ids: string[]) => void;
  toggle: (id: string) => void;
  /** The selected, or else all. */
  concernedIds: string[];
  clock: number;
  /** Where new NPCs go. */
  placement: Placement;
  /** The calendar that a character keeps, if they are in a group. */
  calendarOf: (member: Pick<Character, 'groupId'>) => number | null;
  /** Both are for those concerned, unless others are named. */
  pass: (passage: Passage, ids?: string[]) => Promise<unknown>;
  warning: (passage: Passage, characters?: Character[]) => string | null;
  summary: TimeSummary | undefined;
  setSummary: (summary: TimeSummary) => void;
  forgetSummary: () => void;
};

/** `view` keeps the selection and summary of a fight apart from those of the tiles. */
export function useTable(group: Group | undefined, ids: string[], view: 'tiles' | 'fight'): Table {
  const id = group?.id ?? EVERYONE;
  const groups = useList('groups');
  const characters = useEveryone(ids);
  const [picked, select] = useKeptState<string[]>(`table ${id} ${view} selection`, [], 'evening');
  const [summary, setSummary, forgetSummary] = useStepNote<TimeSummary>(`table ${id} ${view} summary`);
  const toggle = useCallback((one: string) => select((old) => xor(old, [one])), [select]);

  const selectedIds = new Set(intersection(ids, picked));
  const selected = characters.filter((character) => selectedIds.has(character.id));
  const concernedIds = selectedIds.size > 0 ? [...selectedIds] : ids;
  const clock = group?.clock ?? latestClock(characters);
  const calendars = new Map(groups.map((row) => [row.id, row === group ? clock : row.clock]));
  const calendarOf = ({ groupId }: Pick<Character, 'groupId'>): number | null =>
    calendars.get(groupId ?? '') ?? null;
  return {
    id,
    group,
    characters,
    selected,
    selectedIds,
    select,
    toggle,
    concernedIds,
    clock,
    placement: { groupId: group?.id ?? null, clock },
    calendarOf,
    async pass(passage, who = concernedIds) {
      const done = await passTogether(who, passage);
      if (done) setSummary(done);
      return done;
    },
    warning: (passage, who = selectedIds.size > 0 ? selected : characters) =>
      passageWarning(who, calendarOf, passage),
    summary,
    setSummary,
    forgetSummary,
  };
}
