import type { ReactElement } from 'react';
import type { Group } from '~/rules/gurps/gestalt/group';
import { dissolve, tryAgain } from '~/rules/gurps/gestalt/link-up';
import { retryWords } from '~/rules/gurps/gestalt/retry';
import { Button } from '~/ui/Button';
import { actAsGroup } from './actions';
import styles from './Gestalt.module.css';

export function GestaltDock({ group }: { group: Group }): ReactElement | null {
  if (!group.linked && group.seats.every((seat) => seat.failures === 0)) return null;
  return (
    <>
      {group.linked && <Button onClick={() => actAsGroup(group, 'trying again', tryAgain)}>Try again</Button>}
      <p className={styles.retry}>
        {group.linked
          ? retryWords(group)
          : 'A repeated attempt for those who failed. Dissolve to start afresh.'}
      </p>
      <Button onClick={() => actAsGroup(group, 'dissolving', dissolve)}>Dissolve</Button>
    </>
  );
}
