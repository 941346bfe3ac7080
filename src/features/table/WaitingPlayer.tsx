import type { ReactElement } from 'react';
import { Party } from '~/components/link/Party';
import { Page, PageHead } from '~/components/page/Page';
import { Card } from '~/ui/Layout';
import { LinkButtons } from './LinkButtons';
import styles from './Table.module.css';

/** The Table of a player who has joined with nothing, and has no use for a GM's tools. */
export const WaitingPlayer = (): ReactElement => (
  <Page head={<PageHead title="Table" tools={<LinkButtons groupId={null} />} />}>
    <Party />
    <Card className={styles.empty}>
      <h2>You have no character yet</h2>
      <p className="muted">The GM can hand you one. It will appear here for you to confirm.</p>
    </Card>
  </Page>
);
