import { Check, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from '~/components/editors/Editor.module.css';
import { Emblem } from '~/components/identity/Emblem';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import { costLine, powerLine } from '~/rules/d20/sheet/words';

export const STARTER_CREDIT = 'Written for Mindkeep. They are not the house rules’ own powers.';

type Props = { power: PowerDefinition; taken: boolean; 'aria-disabled'?: boolean; onClick: () => unknown };

/** A starter power, with enough said about it to choose by. */
export function PowerOffer({ power, taken, ...rest }: Props): ReactElement {
  return (
    <button type="button" className={styles.offer} aria-pressed={taken} {...rest}>
      {taken ? <Check size={18} /> : <Plus size={18} />}
      <span>
        <b>{power.name} </b>
        <small>
          <Emblem name={power.discipline} size={13} /> {power.discipline} {power.rank} · {costLine(power)} ·{' '}
          {powerLine(power)}{' '}
        </small>
        <small>{power.description}</small>
      </span>
    </button>
  );
}
