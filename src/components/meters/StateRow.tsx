import type { ReactElement, ReactNode } from 'react';
import type { HeldLine } from '~/components/system-screens';
import { dotted } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import styles from './StateRow.module.css';

type Props = Omit<HeldLine, 'id'> & { colour: string; children?: ReactNode };

/** Something that holds for a character now: a power, an effect or a condition. Children are its buttons. */
export const StateRow = ({ name, colour, details, children }: Props): ReactElement => (
  <div className={styles.row}>
    <p>
      <b style={tint(colour)}>{name} </b>
      <small>{dotted(details)}</small>
    </p>
    {children}
  </div>
);
