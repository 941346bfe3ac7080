import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { figure } from '~/rules/common/words';
import { buttonClass } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import type { Explained } from './Explain';
import { Ledger } from './Ledger';

export function Explanation({
  title,
  sum,
  base,
  topic,
  onClose,
}: Explained & { onClose: () => void }): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <Ledger parts={sum.parts} base={base} total={[title, figure(sum.total)]} />
      <Link to="/rules" search={{ topic }} className={buttonClass()}>
        Read the rule
      </Link>
    </Dialog>
  );
}
