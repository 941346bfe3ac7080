import { type ReactElement, useMemo, useState } from 'react';
import { type Group, leaderAmong } from '~/rules/gurps/gestalt/group';
import { standingOf } from '~/rules/gurps/gestalt/standing';
import { pooledAbilities } from '~/rules/gurps/gestalt/together';
import { Card } from '~/ui/Layout';
import { Board } from './Board';
import { rolledFace } from './faces';
import styles from './Gestalt.module.css';
import { StandingCard } from './StandingCard';
import { Together } from './Together';

type Props = { group: Group; onOpen: (memberId: string) => void };

/** After the roll: who joined, what is owed, and what the gestalt can do. */
export function Linked({ group, onOpen }: Props): ReactElement {
  const standing = useMemo(() => standingOf(group), [group]);
  const abilities = useMemo(() => pooledAbilities(standing.joined), [standing]);
  const [picked, pick] = useState<string>();
  const ability = abilities.find(({ name }) => name === picked) ?? abilities[0];
  const leaderId = leaderAmong(group, ability?.holders ?? [])?.id;
  const faces = useMemo(
    () => group.seats.map((seat) => rolledFace(seat, standing, leaderId)),
    [group, standing, leaderId],
  );
  return (
    <div className={styles.columns}>
      <Board group={group} faces={faces} live={standing.live} onOpen={onOpen} />
      <div className={styles.side}>
        <StandingCard group={group} standing={standing} faces={faces} />
        {standing.joined.length > 0 && (
          <Card className={styles.together} aria-label="Use together">
            {ability ? (
              <Together group={group} abilities={abilities} pooled={ability} onPick={pick} />
            ) : (
              <p className="muted">Nobody who joined lists an ability. Tap a guest to give them one.</p>
            )}
          </Card>
        )}
      </div>
    </div>
  );
}
