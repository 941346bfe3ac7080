import { ChevronLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { copyAge } from '~/components/copy-age';
import type { Character } from '~/rules/character';
import { QUANTITY_NAMES, type Quantity, SHORT_NAMES } from '~/rules/common/report';
import { clockFace } from '~/rules/common/time';
import { figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { StepButtons } from '~/ui/Stepper';
import styles from './Seat.module.css';

type Props = {
  character: Character;
  pools: readonly Quantity[];
  /** What is held or owed, and then the powers. */
  children: ReactNode;
  /** An ActionPanel, if there is any power. */
  action: ReactNode;
  /** On a phone the action takes the place of the rest, once a power has been picked. */
  picked: boolean;
  onBack: () => void;
};

export function SeatLayout({ character, pools, children, action, picked, onBack }: Props): ReactElement {
  const now = rulesOf(character).readings(character);
  const { state, words } = rulesOf(character).outlook(character);
  const standing = [...rulesOf(character).conditions(character), words].filter(Boolean).join(' · ');
  const facts = [
    clockFace(character.play.clock),
    now.threshold !== undefined && `Threshold ${now.threshold}`,
    copyAge(character),
  ];
  return (
    <div className={styles.seat} data-picked={picked}>
      <p className={styles.standing}>
        {facts.filter(Boolean).join(' · ')} ·{' '}
        <b style={state === 'fine' ? undefined : tint('danger')}>{standing}</b>
      </p>
      <div className={styles.pools}>
        {pools.map((pool) => (
          <StepButtons
            key={pool}
            label={QUANTITY_NAMES[pool]}
            onStep={(by) => dispatch(character.id, { type: 'adjustPool', quantity: pool, by })}
          >
            <p aria-live="polite" aria-atomic="true">
              <b style={tint(pool)}>{figure(now[pool] ?? 0)}</b> {SHORT_NAMES[pool]}
            </p>
          </StepButtons>
        ))}
      </div>
      <div className={styles.powers}>{children}</div>
      <div className={styles.action}>
        <Button look="quiet" className={styles.back} onClick={onBack}>
          <ChevronLeft size={18} /> Back to the list
        </Button>
        {action ?? <p className="muted">No powers yet. Add some on the character’s sheet.</p>}
      </div>
    </div>
  );
}
