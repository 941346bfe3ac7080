import type { ReactElement } from 'react';
import { bind } from '~/components/editors/editor';
import type { Filter } from '~/formats/journal/filter';
import { KIND_NAMES, type Kind } from '~/formats/journal/words';
import type { Character, CharacterOf, System } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import type { JournalEntry } from '~/schema/rows';
import { type Option, SearchField, Select } from '~/ui/Field';

const KINDS: Option<Kind | null>[] = [[null, 'All kinds'], ...(Object.entries(KIND_NAMES) as Option<Kind>[])];

type Powers = [all: string, onSheet: { name: string }[]];

const POWERS: { [S in System]: (character: CharacterOf<S>) => Powers } = {
  d20: ({ sheet }) => ['All powers', sheet.powers],
  gurps: ({ sheet }) => ['All abilities', sheet.abilities],
};

type Props = {
  character: Character;
  /** Those listed, which may name powers that have left the sheet. */
  entries: JournalEntry[];
  filter: Filter;
  onChange: (filter: Filter) => void;
};

export function Filters({ character, entries, filter, onChange }: Props): ReactElement {
  const [all, onSheet] = (POWERS[character.system] as (character: Character) => Powers)(character);
  const names = new Set([
    ...onSheet.map(({ name }) => name),
    ...entries.map(({ power }) => power),
    filter.power,
  ]);
  const powers = [...names].flatMap((name) => name || []).sort(compareNames);
  const { typed } = bind({ value: filter, onChange: (part) => onChange({ ...filter, ...part }) });
  return (
    <>
      <SearchField label="Search the journal" {...typed('query')} />
      <Select label="Kind" hideLabel options={KINDS} {...typed('kind')} />
      <Select
        label="Power"
        hideLabel
        options={[[null, all], ...powers.map((name): Option<string | null> => [name, name])]}
        {...typed('power')}
      />
    </>
  );
}
