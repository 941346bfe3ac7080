import type { ReactElement } from 'react';
import type { Rulings, System } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { MINUTE } from '~/rules/common/time/time';
import { Choice, type Option } from '~/ui/Field';
import { Grid, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

type Question<R> = {
  [K in keyof R]: { key: K; label: string } & (
    | { options: Option<R[K]>[] }
    | { min: number; max: number; step: number }
  );
}[keyof R];

const YES_NO: Option<boolean>[] = [
  [true, 'Yes'],
  [false, 'No'],
];

// biome-ignore format: a table reads best one ruling to a line.
export const RULING_QUESTIONS: { [S in System]: Question<Rulings[S]>[] } = {
  d20: [
    { key: 'tiesSucceed', label: '1. A roll equal to the DC', options: [[false, 'Fails'], [true, 'Succeeds']] },
    { key: 'exactIncrementIsFree', label: '2. Exactly one range increment away', options: [[false, '−1'], [true, 'No penalty']] },
    { key: 'strainLowersSaveDc', label: '3. Strain lowers save DCs', options: YES_NO },
    { key: 'failureCostsDrain', label: '4. A failed activation costs Drain', options: YES_NO },
    { key: 'missedDaysCauseDrain', label: '5. Missed-meditation Strain causes Drain', options: YES_NO },
    { key: 'overloadDamage', label: '6. Overload damage comes', options: [['onWaking', 'On being woken'], ['onPassingOut', 'On passing out']] },
    { key: 'strainLowersEffectDice', label: '13. Strain lowers a power’s dice', options: YES_NO },
    { key: 'classLevelAddsToThreshold', label: '14. Class level adds to Threshold', options: YES_NO },
    { key: 'keyAbilityAddsToRolls', label: '15. The key ability adds to activation rolls', options: YES_NO },
  ],
  gurps: [
    { key: 'spaceOperaPenalty', label: '7. Space Opera’s penalty per level', options: [[1, '−1'], [4, '−4']] },
    { key: 'effortQp', label: '8. Extra effort’s QP', options: [['add', 'Add to the cost'], ['replace', 'Replace it']] },
    { key: 'jamAdds', label: '9. Jam’s side of the contest', options: [['skill', 'Jam + skill'], ['abilityLevel', 'Jam + ability level']] },
    { key: 'gestaltLevel', label: '10. A gestalt’s level', options: [['half', 'Leader + half'], ['sum', 'The sum'], ['typed', 'The GM’s']] },
    { key: 'repeatPenalty', label: '11. Penalty per repeated attempt', min: 0, max: LIMITS.score, step: 1 },
    { key: 'repeatFp', label: '11. FP per repeated attempt', min: 0, max: LIMITS.score, step: 1 },
    { key: 'qpRecoverySeconds', label: '12. Seconds of rest per QP', min: 1, max: LIMITS.span, step: MINUTE },
    { key: 'gestaltWithoutAbility', label: '16. A gestalt member without the ability counts as', options: [['nothing', 'Nothing'], ['bestInPower', 'Their best level in its power']] },
  ],
};

type Props<S extends System> = {
  system: S;
  value: Rulings[S];
  /** Gets only the ruling that changed, so that it can be laid over what is stored. */
  onChange: (changed: Partial<Rulings[S]>, key: string) => unknown;
};

/** One system's rulings: for a character, a group or the defaults. */
export function RulingsEditor<S extends System>({ system, value, onChange }: Props<S>): ReactElement {
  const answers: Record<string, unknown> = value;
  return (
    <Grid min={300}>
      {(RULING_QUESTIONS[system] as Question<Record<string, unknown>>[]).map(({ key, ...question }) => {
        const answer = (next: unknown): unknown => onChange({ [key]: next } as Partial<Rulings[S]>, key);
        return 'options' in question ? (
          <Choice key={key} {...question} value={answers[key]} onChange={answer} />
        ) : (
          <Row key={key}>
            <Stepper layout="stacked" {...question} value={answers[key] as number} onChange={answer} />
          </Row>
        );
      })}
    </Grid>
  );
}
