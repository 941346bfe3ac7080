import { type ReactElement, useMemo, useState } from 'react';
import { attributesOf, missingAttributes, powerChosen } from '~/formats/gcs/choices';
import { readSheet } from '~/formats/gcs/sheet';
import { unlessRefused } from '~/rules/common/refusal';
import { ATTRIBUTE_NAMES, type Attribute } from '~/rules/gurps/psi/ability';
import { Button } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Overline, Row, Stack } from '~/ui/Layout';
import { GcsContents } from './GcsContents';
import { GcsFindings, type Line } from './GcsFindings';
import { type GcsProps, GcsQuestions } from './GcsQuestions';
import styles from './Review.module.css';

function Scores({ draft }: Pick<GcsProps, 'draft'>): ReactElement {
  const { file } = draft;
  const missing = missingAttributes(file);
  const scores = (Object.entries(attributesOf(file, {})) as [Attribute, number][]).filter(
    ([key]) => !missing.includes(key),
  );
  return (
    <dl className={styles.scores}>
      {scores.map(([key, score]) => {
        const damage = file.attributes.find(({ id }) => id === key)?.damage ?? 0;
        return (
          <div key={key}>
            <dt>{ATTRIBUTE_NAMES[key]}</dt>
            <dd>{damage > 0 ? `${score - damage}/${score}` : score}</dd>
          </div>
        );
      })}
    </dl>
  );
}

/** What was taken as psi and why, for the player to overrule. */
export function GcsReview(props: GcsProps): ReactElement {
  const { draft } = props;
  const { traits, skills } = draft.findings;
  const [showsOthers, showOthers] = useState(false);
  const lines: Line[] = [
    ...traits.filter(({ role, row }) => role !== 'reserve' && !row.disabled),
    ...skills.flatMap((skill) => (skill.row.level === null ? [] : { ...skill, role: 'skill' as const })),
  ];
  // Rows stay where they were first listed, so that none jumps away from under a finger.
  const [first] = useState(
    () => new Set(lines.filter((line) => line.power ?? powerChosen(draft, line)).map(({ id }) => id)),
  );
  const sheet = useMemo(() => unlessRefused(() => readSheet(draft).sheet), [draft]);
  const taken = lines.filter(({ id }) => first.has(id));
  const others = lines.filter(({ id }) => !first.has(id));

  return (
    <Stack>
      <Scores draft={draft} />
      {sheet && <GcsContents sheet={sheet} />}
      <Choice
        label="Bring it in as"
        value={draft.asFoe}
        options={[
          [false, 'A character'],
          [true, 'A foe for the library'],
        ]}
        onChange={(asFoe) => props.onChange({ ...draft, asFoe })}
      />
      <GcsQuestions {...props} />
      <Overline>Taken as psi</Overline>
      {taken.length === 0 ? (
        <p className="muted">Nothing on this sheet looks like psi.</p>
      ) : (
        <GcsFindings {...props} lines={taken} all={lines} />
      )}
      {others.length > 0 && (
        <Row spread>
          <Overline>Not taken as psi</Overline>
          <Button aria-expanded={showsOthers} onClick={() => showOthers(!showsOthers)}>
            Look through the other {others.length}
          </Button>
        </Row>
      )}
      {showsOthers && <GcsFindings {...props} lines={others} all={lines} />}
    </Stack>
  );
}
