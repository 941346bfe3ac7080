import type { ReactElement, ReactNode } from 'react';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { Tabs } from '~/ui/Tabs';
import { useKeptState } from '~/ui/useKeptState';
import { GearList } from './GearList';
import { PowerList } from './PowerList';
import { RollList } from './RollList';

const TABS = [
  ['powers', 'Powers'],
  ['rolls', 'Rolls'],
  ['gear', 'Gear'],
] as const;

type Tab = (typeof TABS)[number][0];

type Props = {
  character: Character;
  /** Until a tab has been chosen for this character. */
  startOn?: Tab;
  afterPowers?: ReactNode;
};

/** Everything that a character can pick for the action panel. */
export function Lists({ character, startOn, afterPowers }: Props): ReactElement {
  const [chosen, choose] = useKeptState<Tab | null>(`tab ${character.id}`, null);
  const tab = chosen ?? startOn ?? (rulesOf(character).hasPsi(character) ? 'powers' : 'rolls');
  return (
    <Tabs label="Lists" value={tab} options={TABS} onChange={choose}>
      {tab === 'powers' && <PowerList character={character} />}
      {tab === 'powers' && afterPowers}
      {tab === 'rolls' && <RollList character={character} />}
      {tab === 'gear' && <GearList character={character} />}
    </Tabs>
  );
}
