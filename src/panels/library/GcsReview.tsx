import { type ReactElement, useDeferredValue, useState } from 'react';
import {
  attributesOf,
  missingAttributes,
  NEW_SKILL,
  NO_SKILL,
  powerChosen,
  psiRows,
  skillChooser,
} from '~/formats/gcs/choices';
import type { Found } from '~/formats/gcs/findings';
import { abilityName, levelOf, type Role } from '~/formats/gcs/lines';
import { abilityLevel } from '~/formats/gcs/sheet';
import { SOME_POWER } from '~/formats/gcs/signs';
import { Avatar } from '~/panels/Avatar';
import { ATTRIBUTE_NAMES, type Attribute } from '~/rules/gurps/ability';
import { POWERS } from '~/rules/gurps/build';
import { Button } from '~/ui/Button';
import { type Option, Select } from '~/ui/Field';
import { Overline, Row, Stack } from '~/ui/Layout';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import { answering, type GcsProps, GcsQuestions } from './GcsQuestions';
import styles from './Review.module.css';

const PAGE = 30;
const FIRST_SCREEN = 6;

type Line = Found & { role: Role | 'skill' };

function titleOf(line: Line, isPsi: boolean): string {
  if (line.role === 'skill') return `${line.name} skill ${line.row.level}`;
  if (line.role === 'ability' && isPsi) return `${abilityName(line)} ${abilityLevel(line)}`;
  return [line.name, line.row.level].filter(Boolean).join(' ');
}

function Scores({ draft }: Pick<GcsProps, 'draft'>): ReactElement {
  const { file, portrait } = draft;
  const missing = missingAttributes(file);
  const scores = (Object.entries(attributesOf(file, {})) as [Attribute, number][]).filter(
    ([key]) => !missing.includes(key),
  );
  return (
    <div className={styles.who}>
      <Avatar name={file.name} portrait={portrait} system="gurps" />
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
    </div>
  );
}

/** What was taken as psi and why, for the player to overrule. */
export function GcsReview(props: GcsProps): ReactElement {
  const { draft } = props;
  const { traits, skills, techniques } = draft.findings;
  const [wanted, setShown] = useState(PAGE);
  // The rows above the fold come first, so that the preview opens sooner.
  const shown = useDeferredValue(wanted, FIRST_SCREEN);
  const [othersShown, setOthersShown] = useState(0);
  const answer = answering(props);

  const lines: Line[] = [
    ...traits.filter(({ role, row }) => role !== 'reserve' && !row.disabled),
    ...skills.flatMap((skill) => (skill.row.level === null ? [] : { ...skill, role: 'skill' as const })),
  ];
  // Rows stay where they were first listed, so that none jumps away from under a finger.
  const [first] = useState(
    () => new Set(lines.filter((line) => line.power ?? powerChosen(draft, line)).map(({ id }) => id)),
  );
  const taken = lines.filter(({ id }) => first.has(id));
  const others = lines.filter(({ id }) => !first.has(id));

  const powers = new Set([
    ...POWERS.map(({ name }) => name),
    'ESP',
    ...lines.flatMap((line) => [line.power ?? [], powerChosen(draft, line) ?? []].flat()),
    SOME_POWER,
  ]);
  const powerOptions = [...powers].map((name): Option<string> => [name, name]);
  const skillOptions: Option<string>[] = [
    [NO_SKILL, 'No skill roll'],
    [NEW_SKILL, 'Add its skill, untrained'],
    ...psiRows(draft, skills).map(({ id, name, row }): Option<string> => [id, `Roll ${name} ${row.level}`]),
  ];
  const skillFor = skillChooser(draft);

  function row(line: Line): ReactElement {
    const power = powerChosen(draft, line);
    const title = titleOf(line, power !== null);
    const isAbility = line.role === 'ability' && power !== null;
    const own = techniques
      .filter(({ skillId }) => skillId === line.id)
      .map(({ name, row }) => `${name} ${row.level ?? ''}`);
    const remarks = [
      line.why,
      isAbility && levelOf(line.row, line.parts) === null && 'no level given, so 1',
      isAbility && skillFor(line) === NO_SKILL && 'no skill found for it',
      own.length > 0 && `with ${own.join(', ')}`,
    ];
    const isGeneral = line.role === 'aptitude' || line.role === 'familiarity';
    return (
      <li key={line.id} className={styles.finding}>
        <p>
          <strong>{title}</strong>
          <small>{remarks.filter(Boolean).join(' · ')}</small>
        </p>
        {isAbility && (
          <Select
            label={`Skill for ${title}`}
            hideLabel
            value={skillFor(line)}
            options={skillOptions}
            onChange={(id) => answer('skills', { [line.id]: id })}
          />
        )}
        <Select
          label={`Take ${title} as`}
          hideLabel
          value={power}
          options={[[null, 'Not psi'], ...(isGeneral ? [[SOME_POWER, 'Psi'] as const] : powerOptions)]}
          onChange={(next) => answer('powers', { [line.id]: next })}
        />
      </li>
    );
  }

  return (
    <Stack>
      <Scores draft={draft} />
      <GcsQuestions {...props} />
      <Overline>Taken as psi</Overline>
      {taken.length === 0 ? (
        <p className="muted">Nothing on this sheet looks like psi.</p>
      ) : (
        <ul className={styles.rows}>{taken.slice(0, shown).map(row)}</ul>
      )}
      {taken.length > shown && <MoreOnScroll shown={shown} onMore={() => setShown(shown + PAGE)} />}
      {others.length > 0 && (
        <Row spread>
          <Overline>Kept as plain rows</Overline>
          <Button aria-expanded={othersShown > 0} onClick={() => setOthersShown(othersShown ? 0 : PAGE)}>
            Look through the other {others.length}
          </Button>
        </Row>
      )}
      {othersShown > 0 && <ul className={styles.rows}>{others.slice(0, othersShown).map(row)}</ul>}
      {othersShown > 0 && others.length > othersShown && (
        <MoreOnScroll shown={othersShown} onMore={() => setOthersShown(othersShown + PAGE)} />
      )}
    </Stack>
  );
}
