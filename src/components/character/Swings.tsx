import type { ReactElement } from 'react';
import { Fragment } from 'react';
import { SideRoll } from '~/components/action/ActionPanel';
import type { DiceBoxes } from '~/components/action/DiceInput';
import { DiceInput } from '~/components/action/DiceInput';
import type { Aim } from '~/components/aim/useAim';
import { targetOfSwing } from '~/components/aim/useAim';
import { Explain } from '~/components/report/Explain';
import type { Character } from '~/rules/character';
import { nameOf } from '~/rules/common/character';
import { chance, percent } from '~/rules/common/dice/odds';
import type { RollPlan } from '~/rules/common/rolls/checks';
import { swingKey } from '~/rules/common/rolls/checks';
import { signed } from '~/rules/common/words';
import { Select } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { AttackDice } from './AttackDice';
import styles from './Swings.module.css';

type Props = { swings: NonNullable<RollPlan['swings']>; aim: Aim<Character>; dice: DiceBoxes };

/** The rolls of a full attack, each with its sum, odds and target. Real dice are a tap away. */
export function Swings({ swings, aim: { targets, choice, set }, dice }: Props): ReactElement {
  const typed = Object.values(dice.typed).filter((total) => total !== undefined).length;
  const numbered = swings.map((swing, i) => ({ ...swing, i }));
  return (
    <>
      <ul className={styles.swings}>
        {numbered.map(({ name, sum, odds, notes, automatic, i }) => (
          <li key={i}>
            <Explain title={name} sum={sum} topic="effects" className={styles.swing}>
              <b>
                {name} {!automatic && signed(sum.total)}
              </b>{' '}
              <small>{notes}</small>
            </Explain>
            {targets.length > 1 && (
              <Select
                label={`Target of ${name}`}
                hideLabel
                value={targetOfSwing(targets, choice.swingIds?.[i])?.id ?? ''}
                options={targets.map((target) => [target.id, nameOf(target)] as const)}
                onChange={(id) => set({ ...choice, swingIds: { ...choice.swingIds, [i]: id } })}
              />
            )}
            {odds && <strong>{percent(chance(odds))}</strong>}
          </li>
        ))}
      </ul>
      <Fold title="Real dice" hint={typed > 0 && `${typed} typed`}>
        {numbered.map(({ i, ...plan }) => (
          <Fragment key={i}>
            <SideRoll
              box={
                !plan.automatic && (
                  <DiceInput
                    label={`Dice for ${plan.name}`}
                    placeholder="Your d20"
                    {...dice.box(swingKey(i, 'main'))}
                  />
                )
              }
            >
              <b>{plan.name}</b>
            </SideRoll>
            <AttackDice plan={plan} dice={dice} keyOf={(key) => swingKey(i, key)} of={` for ${plan.name}`} />
          </Fragment>
        ))}
      </Fold>
    </>
  );
}
