import { xor } from 'es-toolkit';
import type { ReactElement } from 'react';
import { labelOfSituation, type Modifier } from '~/rules/common/rolls/modifiers';
import { signed } from '~/rules/common/words';
import { Chip } from '~/ui/Button';
import styles from './ActionPanel.module.css';

type Props = {
  /** With its number, where it has one. */
  offered: readonly (string | Modifier)[] | undefined;
  value: readonly string[] | undefined;
  onChange: (situations: string[]) => void;
};

/** A chip for each situational change, off until it is tapped. For a Row. */
export const Situations = ({ offered = [], value = [], onChange }: Props): ReactElement[] =>
  offered.map((one) => {
    const label = labelOfSituation(one);
    return (
      <Chip
        key={label}
        className={styles.situation}
        on={value.includes(label)}
        onClick={() => onChange(xor(value, [label]))}
      >
        {label}
        {typeof one !== 'string' && ` ${signed(one.value)}`}
      </Chip>
    );
  });

/** What bears on a roll or a result that no number can say. */
export const Reminders = ({ lines = [] }: { lines?: readonly string[] }): ReactElement | false =>
  lines.length > 0 && <p className={styles.reminders}>{lines.join(' · ')}</p>;
