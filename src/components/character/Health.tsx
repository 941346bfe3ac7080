import { type ReactElement, type ReactNode, useCallback } from 'react';
import { BodyChoices } from '~/components/body/BodyButtons';
import { forgetAmount } from '~/components/body/useAmountDraft';
import { Explain } from '~/components/report/Explain';
import type { Character } from '~/rules/character';
import { figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { Bar } from '~/ui/Gauge';
import styles from './Health.module.css';
import { PoolStepper } from './PoolStepper';
import { type BodyAction, useSelection } from './useSelection';

/** `children` follow the buttons. */
type Props = { character: Character; meter?: boolean; children?: ReactNode };

/** Hit points, defences, and the buttons that change them. Without `meter`, the page has its HP meter elsewhere. */
export function Health({ character, meter, children }: Props): ReactElement {
  const { id } = character;
  const rules = rulesOf(character);
  const { picked, pick } = useSelection(character);
  const onPick = useCallback(
    (kind?: BodyAction) => {
      forgetAmount([{ id }]);
      pick(kind ? { kind } : null);
    },
    [id, pick],
  );
  const { hp = 0 } = rules.readings(character);
  const { hp: most = 0 } = rules.maximums(character);
  const defences = rules.defences(character);
  const others = rules.otherDefences(character);
  return (
    <div className={styles.health}>
      <div className={styles.figures}>
        <PoolStepper
          characterId={id}
          quantity="hp"
          value={hp}
          max={meter ? most : undefined}
          caption={`of ${most} HP`}
        />
        {defences.map(({ label, sum }) => (
          <Explain
            key={label}
            title={label}
            sum={sum}
            more={others.filter(({ of }) => of === label)}
            base
            topic="effects"
            className={styles.defence}
          >
            <span>{label}</span> <b>{figure(sum.total)}</b>
          </Explain>
        ))}
      </div>
      {others.length > 0 && (
        <p className={styles.others}>
          {others.map(({ label, sum }) => (
            <span key={label}>
              {label} <b>{figure(sum.total)}</b>{' '}
            </span>
          ))}
        </p>
      )}
      <Bar bands={[{ value: hp, colour: 'hp' }]} limit={most} />
      <BodyChoices picked={picked?.kind} onPick={onPick}>
        {children}
      </BodyChoices>
    </div>
  );
}
