import { ChevronLeft } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { CorrectButton } from '~/components/character/CorrectButton';
import { DownBanner } from '~/components/character/DownBanner';
import { DueRolls } from '~/components/character/DueRolls';
import { Health } from '~/components/character/Health';
import { Lists } from '~/components/character/Lists';
import { PickedPanel } from '~/components/character/PickedPanel';
import { PoolStepper } from '~/components/character/PoolStepper';
import { States } from '~/components/character/States';
import { useSelection } from '~/components/character/useSelection';
import { NotesAndTraits } from '~/components/notes/NotesAndTraits';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { Button } from '~/ui/Button';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './CharacterPanel.module.css';

/** In a fight it is one column, opens at the rolls, and is handed from character to character. */
type Props = { character: Character; inFight?: boolean };

/** What Play offers, in a box as narrow as a phone: the lists, and in their place the action once one is picked. */
export function CharacterPanel({ character, inFight }: Props): ReactElement {
  const { picked, pick } = useSelection(character);
  const now = rulesOf(character).readings(character);
  const lists = useRef<HTMLDivElement>(null);
  useEffect(() => scrollSign(lists.current), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each character's lists start at the top.
  useEffect(() => {
    if (lists.current) lists.current.scrollTop = 0;
  }, [character.id]);
  const pools = (
    <div className={styles.pools}>
      {screensOf(character)
        .pools(character)
        .map((pool) => (
          <PoolStepper key={pool} characterId={character.id} quantity={pool} value={now[pool] ?? 0} />
        ))}
    </div>
  );
  return (
    <div className={styles.box}>
      <DownBanner character={character} />
      {picked?.kind !== 'due' && <DueRolls character={character} />}
      <div className={styles.panel} data-picked={!!picked}>
        <div ref={lists} className={styles.lists}>
          <Health character={character}>
            <CorrectButton id={character.id} />
          </Health>
          <States character={character} />
          {character.role === 'npc' && <NotesAndTraits key={character.id} character={character} />}
          <Lists character={character} startOn={inFight ? 'rolls' : undefined} beforePowers={pools} />
        </div>
        <div className={styles.action}>
          <Button look="quiet" className={styles.back} onClick={() => pick(null)}>
            <ChevronLeft size={18} /> Back to the list
          </Button>
          <PickedPanel key={character.id} character={character} onlyPicked={inFight} />
        </div>
      </div>
    </div>
  );
}
