import { type ReactElement, useMemo } from 'react';
import { type GestaltGroup, leaderAmong } from '~/rules/gurps/gestalt/group';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { pooledAbilities } from '~/rules/gurps/gestalt/pooled-level';
import { Card, Overline } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { Board } from './Board';
import type { Controls } from './controls';
import styles from './Gestalt.module.css';
import { MemberList } from './MemberName';
import { MembershipCard } from './MembershipCard';
import { rolledView } from './member-views';
import { Together } from './Together';

type Props = { group: GestaltGroup; controls: Controls; onOpen: (memberId: string) => void };

/** After the roll: who joined, what is owed, and what the gestalt can do. */
export function Linked({ group, controls, onOpen }: Props): ReactElement {
  const membership = useMemo(() => membershipOf(group), [group]);
  const abilities = useMemo(() => pooledAbilities(membership.joined), [membership]);
  const [picked, pick] = useKeptState(`gestalt ${group.gestalt.id} ability`, '');
  const ability = abilities.find(({ name }) => name === picked) ?? abilities[0];
  const leaderId = leaderAmong(group, ability?.holders ?? [])?.id;
  const views = useMemo(
    () => group.seats.map((seat) => rolledView(seat, membership, leaderId)),
    [group, membership, leaderId],
  );
  return (
    <div className={styles.columns}>
      <div className={styles.outcome}>
        <MembershipCard group={group} membership={membership} onPick={controls.pickPart} />
        <Board group={group} views={views} live={membership.live} onOpen={onOpen} />
      </div>
      {ability ? (
        <Card className={styles.together} aria-label="Use together">
          <Together group={group} controls={controls} abilities={abilities} pooled={ability} onPick={pick} />
        </Card>
      ) : (
        <Card className={styles.together} tabIndex={0}>
          {membership.joined.length > 0 && (
            <p>Nobody who joined lists an ability. Tap a guest to give them one.</p>
          )}
          <Overline>How each rolled</Overline>
          <MemberList views={views} />
        </Card>
      )}
    </div>
  );
}
