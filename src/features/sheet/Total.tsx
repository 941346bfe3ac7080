import type { ReactElement } from 'react';
import { Explain, type Explained } from '~/components/report/Explain';
import { figure } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import styles from './Sheet.module.css';

/** One large figure of the summary. `caption` follows it, and `colour` is a token. */
export function Total({
  caption,
  colour,
  ...explained
}: Explained & { caption: string; colour: string }): ReactElement {
  return (
    <Explain className={styles.total} {...explained}>
      <b style={tint(colour)}>{figure(explained.sum.total)}</b> <span>{caption}</span>
    </Explain>
  );
}
