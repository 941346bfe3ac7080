import type { ReactElement } from 'react';
import { figure } from '~/rules/common/words';
import { repeatedAttempt } from '~/rules/gurps/cost';
import { type Group, leaderAmong, rulingsUnder } from '~/rules/gurps/gestalt/group';
import { dissolve, tryAgain } from '~/rules/gurps/gestalt/link-up';
import { named } from '~/rules/gurps/gestalt/words';
import { Button } from '~/ui/Button';
import { actAsGroup } from './actions';
import styles from './Gestalt.module.css';

function retryWords(group: Group): string {
  const failed = group.seats.filter((seat) => seat.failures > 0);
  if (failed.length === 0) return 'All would roll anew. Members and links can change first.';
  const rulings = rulingsUnder(group, leaderAmong(group, group.seats));
  const repeats = failed.map((seat) => repeatedAttempt(rulings, seat.failures));
  const penalties = [...new Set(repeats.map(({ modifier }) => figure(modifier.value)))].join(' or ');
  return `If all agree, all roll anew. ${named(failed)} would roll at ${penalties} and pay ${repeats[0]?.fp} FP.`;
}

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
