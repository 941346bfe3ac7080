import type { ReactElement } from 'react';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { dissolve, tryAgain } from '~/rules/gurps/gestalt/link-up';
import { retryWords } from '~/rules/gurps/gestalt/retry';
import { changeGestalt } from '~/store/gestalt/gestalts';
import { Button } from '~/ui/Button';
import styles from './Gestalt.module.css';

export function GestaltDock({ group }: { group: GestaltGroup }): ReactElement | null {
  if (!group.linked && group.seats.every((seat) => seat.failures === 0)) return null;
  return (
    <>
      {group.linked && (
        <Button onClick={() => changeGestalt(group, 'trying again', tryAgain)}>Try again</Button>
      )}
      <p className={styles.retry}>
        {group.linked
          ? retryWords(group)
          : 'A repeated attempt for those who failed. Dissolve to start afresh.'}
      </p>
      <Button onClick={() => changeGestalt(group, 'dissolving', dissolve)}>Dissolve</Button>
    </>
  );
}
