import type { ReactElement, ReactNode } from 'react';
import { Card, Notice, Row } from '~/ui/Layout';
import styles from './Backup.module.css';

type Props = { text: string; fault?: string; children: ReactNode };

/** Says why a page is not what was asked for. Its children are the ways on. */
export function Trouble({ text, fault, children }: Props): ReactElement {
  return (
    <Card className={styles.trouble}>
      {fault && (
        <Notice tone="danger" role="alert">
          {fault}
        </Notice>
      )}
      <p>{text}</p>
      <Row>{children}</Row>
    </Card>
  );
}
