import { isEqual } from 'es-toolkit';
import { memo, type ReactElement, type ReactNode, useCallback } from 'react';
import { BodyChoices } from '~/components/body/BodyButtons';
import { forgetAmount } from '~/components/body/useAmountDraft';
import { Explain } from '~/components/report/Explain';
import type { Character } from '~/rules/character';
import type { Defence } from '~/rules/common/rolls/checks';
import { figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { Bar } from '~/ui/Gauge';
import styles from './Health.module.css';
import { PoolStepper } from './PoolStepper';
import { type BodyAction, listedIn, useSelection } from './useSelection';

type FiguresProps = {
  id: string;
  hp: number;
  most: number;
  meter?: boolean;
  defences: Defence[];
  others: (Defence & { of: string })[];
};

/** They are worked out afresh after every tap, and seldom differ. */
const Figures = memo(function Figures({ id, hp, most, meter, defences, others }: FiguresProps): ReactElement {
  return (
    <>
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
    </>
  );
}, isEqual);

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
      pick((old) => (kind ? { kind, over: listedIn(old) } : (listedIn(old) ?? null)));
    },
    [id, pick],
  );
  return (
    <div className={styles.health}>
      <Figures
        id={id}
        hp={rules.readings(character).hp ?? 0}
        most={rules.maximums(character).hp ?? 0}
        meter={meter}
        defences={rules.defences(character)}
        others={rules.otherDefences(character)}
      />
      <BodyChoices picked={picked?.kind} onPick={onPick}>
        {children}
      </BodyChoices>
    </div>
  );
}
