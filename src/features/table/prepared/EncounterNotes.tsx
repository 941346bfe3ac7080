import type { ReactElement } from 'react';
import { Glance } from '~/components/notes/Glance';
import { nameOf } from '~/rules/character';
import { useList } from '~/store/hooks';

/** The GM's notes on the prepared encounters that are in this fight. */
export function EncounterNotes({ packIds }: { packIds: string[] }): ReactElement | null {
  const packs = useList('packs').filter(({ id, description }) => packIds.includes(id) && description.trim());
  if (packs.length === 0) return null;
  const lines = packs.map((pack) => `${nameOf(pack)}: ${pack.description}`);
  return (
    <Glance title="Encounter notes" first={lines.join(' ')}>
      {() => <p>{lines.join('\n\n')}</p>}
    </Glance>
  );
}
