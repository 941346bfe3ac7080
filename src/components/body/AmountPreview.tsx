import type { ReactElement } from 'react';
import { type Character, nameOf } from '~/rules/character';
import type { DamagePlan } from '~/rules/common/body/damage';
import { figure } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import { Notice } from '~/ui/Layout';
import styles from './Body.module.css';

export type Planned = { character: Character; plan: DamagePlan };

/** For one character, the working and what will follow. For several, a line each. */
export function AmountPreview({ planned }: { planned: Planned[] }): ReactElement {
  const [first, second] = planned;
  const lines = second
    ? planned.map(({ character, plan }) => ({
        label: nameOf(character),
        value: plan.refusal ?? `${plan.summary}, leaving ${figure(plan.after.hp ?? 0)} HP`,
        grave: plan.grave,
      }))
    : (first?.plan.lines ?? []).map((line) => ({ ...line, grave: false }));
  const said = !second && first && (first.plan.refusal ?? first.plan.consequences.join(' '));
  return (
    <>
      <dl className={styles.lines} data-several={!!second}>
        {lines.map(({ label, value, grave }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and the lines hold no state.
          <div key={i}>
            <dt>{label}</dt>
            <dd style={grave ? tint('danger') : undefined}>{value}</dd>
          </div>
        ))}
      </dl>
      {said && (
        <Notice className={styles.said} tone={first.plan.grave ? 'danger' : 'warning'}>
          {said}
        </Notice>
      )}
    </>
  );
}
