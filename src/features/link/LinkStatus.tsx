import { Radio } from 'lucide-react';
import type { ReactElement } from 'react';
import { openLinkDialog } from '~/components/link/dialogs';
import type { Link } from '~/schema/link';
import styles from './LinkStatus.module.css';
import { useStatus } from './status';

/** In the top bar. Where that has no room for a button, it is a label on the bar's edge. */
export function LinkStatus({ link }: { link: Link }): ReactElement {
  const { words, isLive } = useStatus(link);
  const pill = (
    <span className={styles.pill} data-live={isLive}>
      <Radio size={14} /> {words}
    </span>
  );
  return (
    <>
      <button type="button" className={styles.button} onClick={() => openLinkDialog({ name: 'manage' })}>
        {pill}
      </button>
      <p className={styles.label}>{pill}</p>
    </>
  );
}
