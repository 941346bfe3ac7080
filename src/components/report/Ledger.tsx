import type { ReactElement, ReactNode } from 'react';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { figure, signed } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import styles from './Ledger.module.css';

type Props = {
  parts: readonly Modifier[];
  /** The first part is a starting number, such as a skill's attribute, and takes no plus sign. */
  base?: boolean;
  /** The last line: "Roll" and "d20 + 4". */
  total: readonly [label: string, value: ReactNode];
};

/** A sum, line by line. */
export function Ledger({ parts, base, total }: Props): ReactElement {
  return (
    <dl className={styles.ledger}>
      {parts.map(({ label, value, quantity }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and the lines hold no state.
        <div key={i} data-part style={quantity && tint(quantity)}>
          <dt>{label}</dt>
          <dd>{base && i === 0 ? figure(value) : signed(value)}</dd>
        </div>
      ))}
      <div data-part className={styles.total}>
        <dt>{total[0]}</dt>
        <dd>{total[1]}</dd>
      </div>
    </dl>
  );
}
