import type { ReactElement } from 'react';
import { applyUpdate, useOffline } from '~/platform/offline';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Notice } from '~/ui/Layout';
import styles from './Backup.module.css';

/** The top bar has room for the offer on a tablet. On a phone, pages away from play carry it. */
export function UpdateOffer({ place }: { place: 'bar' | 'page' }): ReactElement | null {
  const update = useOffline((state) => state.update);
  const outdated = useStore((state) => state.outdated);
  if (!update && !outdated) return null;
  return place === 'bar' ? (
    <Button
      className={styles.inBar}
      data-update
      title="A new version is ready. Nothing is lost."
      onClick={applyUpdate}
    >
      Update Mindkeep
    </Button>
  ) : (
    <Notice tone="info" className={styles.inPage}>
      A new version is ready. Nothing is lost.
      <Button onClick={applyUpdate}>Update Mindkeep</Button>
    </Notice>
  );
}
