import { type ReactElement, useMemo } from 'react';
import { type GestaltGroup, leaderAmong } from '~/rules/gurps/gestalt/group';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { pooledAbilities } from '~/rules/gurps/gestalt/pooled-level';
import { reviseGestalt } from '~/store/gestalt/gestalts';
import { Card, Overline } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import { useKeptState } from '~/ui/useKeptState';
import { Board } from './Board';
import styles from './Gestalt.module.css';
import { MemberList } from './MemberName';
import { MembershipCard } from './MembershipCard';
import { rolledView } from './member-views';
import { Together } from './Together';

type Props = { group: GestaltGroup; onOpen: (memberId: string) => void };

/** After the roll: who joined, what is owed, and what the gestalt can do. */
export function Formed({ group: shared, onOpen }: Props): ReactElement {
  const { hostId, gestalt } = shared;
  // Across tablets each device picks for itself, and starts with its own member, since only they can pay and roll there.
  const [ownPick, pickOwn] = useKeptState<string | null>(`gestalt ${gestalt.id} leader`, null, 'evening');
  const group = useMemo(
    () => (shared.hostId ? { ...shared, gestalt: { ...shared.gestalt, leaderId: ownPick } } : shared),
    [shared, ownPick],
  );
  const onLeader = (leaderId: string): unknown =>
    hostId ? pickOwn(leaderId) : reviseGestalt(group, 'the leader', (latest) => ({ ...latest, leaderId }));
  const membership = useMemo(() => membershipOf(group), [group]);
  const abilities = useMemo(() => pooledAbilities(membership.joined), [membership]);
  const [picked, pick] = useKeptState(`gestalt ${gestalt.id} ability`, '', 'evening');
  const ability = abilities.find(({ name }) => name === picked) ?? abilities[0];
  const leaderId = leaderAmong(group, ability?.holders ?? [])?.id;
  const views = useMemo(
    () => group.participants.map((member) => rolledView(member, membership, leaderId)),
    [group, membership, leaderId],
  );
  return (
    <div className={styles.columns}>
      <div className={styles.outcome}>
        <MembershipCard group={group} membership={membership} />
        <Board group={group} views={views} live={membership.live} onOpen={onOpen} />
      </div>
      {ability ? (
        <Card className={styles.together} ref={scrollSign} aria-label="Use together">
          <Together group={group} onLeader={onLeader} abilities={abilities} pooled={ability} onPick={pick} />
        </Card>
      ) : (
        <Card className={styles.together} ref={scrollSign} tabIndex={0}>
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
