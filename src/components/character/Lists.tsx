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

/** An NPC without psi is shown nothing of it. A player's character may yet gain some. */
export const isPlainFoe = (character: Character): boolean =>
  character.role === 'npc' && !rulesOf(character).hasPsi(character);

type Props = {
  character: Character;
  /** Until a tab has been chosen for this character. */
  startOn?: Tab;
  beforePowers?: ReactNode;
  afterPowers?: ReactNode;
};

/** Everything that a character can pick for the action panel. */
export function Lists({ character, startOn, beforePowers, afterPowers }: Props): ReactElement {
  const [chosen, choose] = useKeptState<Tab | null>(`tab ${character.id}`, null, 'evening');
  const tab = chosen ?? startOn ?? (rulesOf(character).hasPsi(character) ? 'powers' : 'rolls');
  const isFoe = isPlainFoe(character);
  return (
    <Tabs
      label="Lists"
      value={tab}
      options={isFoe && tab !== 'powers' ? TABS.slice(1) : TABS}
      onChange={choose}
    >
      {tab === 'powers' && (
        <>
          {beforePowers}
          <PowerList character={character} />
          {afterPowers}
        </>
      )}
      {tab === 'rolls' && <RollList character={character} />}
      {tab === 'gear' && <GearList character={character} />}
    </Tabs>
  );
}
