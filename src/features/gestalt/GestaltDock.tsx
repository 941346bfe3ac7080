import type { ReactElement } from 'react';
import { canArrange, type GestaltGroup } from '~/rules/gurps/gestalt/group';
import { dissolve, leave, tryAgain } from '~/rules/gurps/gestalt/link-up';
import { retryWords } from '~/rules/gurps/gestalt/plan';
import { changeGestalt, deleteGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { Button } from '~/ui/Button';
import styles from './Gestalt.module.css';

/** For a gestalt that another tablet runs. */
function Leaving({ group }: { group: GestaltGroup }): ReactElement {
  const host = group.participants.find(({ id }) => id === group.hostId)?.name ?? 'The inviter';
  const own = group.participants.filter(({ here, invited }) => here && !invited);
  return (
    <>
      <p className={styles.retry}>{host} arranges the links, and can start another try or dissolve it.</p>
      {own.map(({ id, name }) => (
        <Button
          key={id}
          onClick={() => changeGestalt(group, `${name} leaving`, (latest) => leave(latest, id))}
        >
          {own.length > 1 ? `${name} leaves` : 'Leave'}
        </Button>
      ))}
    </>
  );
}

export function GestaltDock({ group }: { group: GestaltGroup }): ReactElement | null {
  const { formed, hostId, runsHere, participants } = group;
  if (!runsHere) return <Leaving group={group} />;
  if (!formed && !hostId && participants.every((member) => member.failures === 0)) return null;
  const hint = hostId
    ? `Tap a member to ${canArrange(group) ? 'make them distant, or to ' : ''}go on without them.`
    : 'A repeated attempt for those who failed. Dissolve to start afresh.';
  // A lineup on one device stays for another day. An invitation is for one link-up.
  const onDissolve = (): unknown =>
    hostId ? deleteGestalt(group, 'dissolving') : reviseGestalt(group, 'dissolving', dissolve);
  return (
    <>
      {formed && <Button onClick={() => reviseGestalt(group, 'trying again', tryAgain)}>Try again</Button>}
      <p className={styles.retry}>{formed ? retryWords(group) : hint}</p>
      <Button onClick={onDissolve}>Dissolve</Button>
    </>
  );
}
