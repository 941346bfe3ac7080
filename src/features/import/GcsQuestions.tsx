import type { ReactElement } from 'react';
import { asUpdateOf } from '~/formats/gcs/character';
import {
  attributesOf,
  type Choices,
  type GcsDraft,
  isPsionic,
  missingAttributes,
} from '~/formats/gcs/choices';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { listed } from '~/rules/common/words';
import { ATTRIBUTE_NAMES } from '~/rules/gurps/psi/ability';
import { rulesOf } from '~/rules/systems';
import { type Option, Select, Switch } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import styles from './Review.module.css';

export type GcsProps = { draft: GcsDraft; onChange: (draft: GcsDraft) => void };

/** Records one answer. */
export const answering =
  ({ draft, onChange }: GcsProps) =>
  <Kind extends keyof Choices>(kind: Kind, answer: Choices[Kind]): void =>
    onChange({ ...draft, choices: { ...draft.choices, [kind]: { ...draft.choices[kind], ...answer } } });

/** What a GCS file cannot say. Each question has an answer already. */
export function GcsQuestions(props: GcsProps): ReactElement | null {
  const { draft, onChange } = props;
  const { file, reserves, candidates, earlier, choices } = draft;
  const answer = answering(props);
  const missing = missingAttributes(file);
  const scores = attributesOf(file, choices.attributes);
  const asksWho = candidates.length > 0 && !draft.asFoe;
  if (missing.length + reserves.length === 0 && !asksWho) return null;
  return (
    <>
      <Overline>What the file does not say</Overline>
      {asksWho && (
        <Select
          label="Is this someone you already have?"
          value={earlier?.id ?? null}
          options={[
            [null, 'No, a new character'],
            ...candidates.map(
              (one): Option<string> => [one.id, `Yes, ${nameOf(one)} (${rulesOf(one).headline(one)})`],
            ),
          ]}
          onChange={(id) => onChange(asUpdateOf(draft, candidates.find((one) => one.id === id) ?? null))}
        />
      )}
      {missing.length > 0 && (
        <div className={styles.missing}>
          <p>The sheet lacks {listed(missing.map((attribute) => ATTRIBUTE_NAMES[attribute]))}.</p>
          {missing.map((attribute) => (
            <Stepper
              key={attribute}
              label={ATTRIBUTE_NAMES[attribute]}
              max={LIMITS.score}
              value={scores[attribute]}
              onChange={(score) => answer('attributes', { [attribute]: score })}
            />
          ))}
        </div>
      )}
      {reserves.map((reserve) => (
        <Switch
          key={reserve.id}
          label={`${reserve.name} ${reserve.size} is psionic`}
          hint="Only a psionic reserve pays for abilities."
          on={isPsionic(draft, reserve)}
          onChange={(on) => answer('reserves', { [reserve.id]: on })}
        />
      ))}
    </>
  );
}
