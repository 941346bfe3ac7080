import { type ReactElement, useMemo, useState } from 'react';
import { type GestaltGroup, leaderAmong } from '~/rules/gurps/gestalt/group';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { pooledAbilities } from '~/rules/gurps/gestalt/together';
import { Card } from '~/ui/Layout';
import { Board } from './Board';
import styles from './Gestalt.module.css';
import { MembershipCard } from './MembershipCard';
import { rolledView } from './member-views';
import { Together } from './Together';

type Props = { group: GestaltGroup; onOpen: (memberId: string) => void };

/** After the roll: who joined, what is owed, and what the gestalt can do. */
export function Linked({ group, onOpen }: Props): ReactElement {
  const membership = useMemo(() => membershipOf(group), [group]);
  const abilities = useMemo(() => pooledAbilities(membership.joined), [membership]);
  const [picked, pick] = useState<string>();
  const ability = abilities.find(({ name }) => name === picked) ?? abilities[0];
  const leaderId = leaderAmong(group, ability?.holders ?? [])?.id;
  const views = useMemo(
    () => group.seats.map((seat) => rolledView(seat, membership, leaderId)),
    [group, membership, leaderId],
  );
  return (
    <div className={styles.columns}>
      <Board group={group} views={views} live={membership.live} onOpen={onOpen} />
      <div className={styles.side}>
        <MembershipCard group={group} membership={membership} views={views} />
        {membership.joined.length > 0 && (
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
