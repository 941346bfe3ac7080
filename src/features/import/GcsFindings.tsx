import type { ReactElement } from 'react';
import { Emblem } from '~/components/identity/Emblem';
import { abilityLevel } from '~/formats/gcs/ability';
import { resistanceIn } from '~/formats/gcs/ability-text';
import { weaponLevel } from '~/formats/gcs/ability-use';
import {
  ALWAYS_ON,
  AS_WEAPON,
  attributesOf,
  NEW_SKILL,
  NO_SKILL,
  powerChosen,
  psiRows,
  rangeChosen,
  resistanceChosen,
  skillChooser,
} from '~/formats/gcs/choices';
import type { Found } from '~/formats/gcs/findings';
import { abilityName, levelOf, type Role } from '~/formats/gcs/lines';
import { SOME_POWER } from '~/formats/gcs/signs';
import { LIMITS } from '~/rules/common/data/limits';
import { dotted } from '~/rules/common/words';
import { ATTRIBUTE_NAMES } from '~/rules/gurps/psi/ability';
import { USUAL_RANGE } from '~/rules/gurps/psi/attempt';
import { POWERS } from '~/rules/gurps/sheet/build';
import { classes } from '~/ui/classes';
import { type Option, Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { VirtualList } from '~/ui/VirtualList';
import { answering, type GcsProps } from './GcsQuestions';
import styles from './Review.module.css';

const RESISTANCES = ['', 'Will', 'HT', 'ST', 'DX', 'IQ', 'Per', 'Will or HT'];

const ROLLED = ['iq', 'will', 'per', 'dx'] as const;

export type Line = Found & { role: Role | 'skill' };

function titleOf(line: Line, isPsi: boolean): string {
  if (line.role === 'skill') return `${line.name} skill ${line.row.level}`;
  if (line.role === 'ability' && isPsi) return `${abilityName(line)} ${abilityLevel(line)}`;
  return [line.name, line.row.level].filter(Boolean).join(' ');
}

/** `all` is every line of the file, whose powers these may be moved to. */
type Props = GcsProps & { lines: Line[]; all: Line[] };

/** Traits and skills of a GCS file, each with what it is taken as. */
export function GcsFindings({ lines, all, ...props }: Props): ReactElement {
  const { draft } = props;
  const { skills, techniques } = draft.findings;
  const answer = answering(props);

  const powers = new Set([
    ...POWERS.map(({ name }) => name),
    'ESP',
    ...all.flatMap((line) => [line.power ?? [], powerChosen(draft, line) ?? []].flat()),
    SOME_POWER,
  ]);
  const powerOptions = [...powers].map((name): Option<string> => [name, name]);
  const scores = attributesOf(draft.file, draft.choices.attributes);
  const skillOptions: Option<string>[] = [
    [NO_SKILL, 'No skill roll'],
    [ALWAYS_ON, 'Always on, at no cost'],
    ...ROLLED.map((key): Option<string> => [key, `Roll ${ATTRIBUTE_NAMES[key]} ${scores[key]}`]),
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
      isAbility &&
        skillFor(line) !== ALWAYS_ON &&
        (resistanceIn(line)
          ? `the file says ${resistanceIn(line)} resists it`
          : 'the file does not say what resists it'),
      own.length > 0 && `with ${own.join(', ')}`,
    ];
    const level = weaponLevel(line);
    const range = rangeChosen(draft, line);
    const asksRange = isAbility && (range !== null || ROLLED.some((key) => key === skillFor(line)));
    const resistedBy = resistanceChosen(draft, line);
    const isGeneral = line.role === 'aptitude' || line.role === 'familiarity';
    return (
      <div className={classes(styles.finding, isAbility && styles.ability)}>
        <p>
          <strong>
            {power && <Emblem name={power} />} {title}
          </strong>
          <small>{dotted(remarks)}</small>
        </p>
        {isAbility && (
          <Select
            label={`Skill for ${title}`}
            hideLabel
            value={skillFor(line)}
            options={level ? [[AS_WEAPON, `Roll its attack, ${level}`], ...skillOptions] : skillOptions}
            onChange={(id) => answer('skills', { [line.id]: id })}
          />
        )}
        {isAbility && (
          <Select
            label={`What resists ${title}`}
            hideLabel
            value={resistedBy}
            options={[...new Set([...RESISTANCES, resistedBy])].map((name) => [
              name,
              name ? `Resisted by ${name}` : 'Not resisted',
            ])}
            onChange={(name) => answer('resistances', { [line.id]: name })}
          />
        )}
        <Select
          label={`Take ${title} as`}
          hideLabel
          value={power}
          options={[[null, 'Not psi'], ...(isGeneral ? [[SOME_POWER, 'Psi'] as const] : powerOptions)]}
          onChange={(next) => answer('powers', { [line.id]: next })}
        />
        {asksRange && (
          <div className={styles.range}>
            <Stepper
              label={`Range of ${abilityName(line)}, in yards`}
              max={LIMITS.amount}
              value={range ?? USUAL_RANGE}
              onChange={(yards) => answer('ranges', { [line.id]: yards })}
            />
          </div>
        )}
      </div>
    );
  }

  return (
    <VirtualList className={styles.rows} items={lines} keyOf={({ id }) => id} rowHeight={58} wholeUpTo={30}>
      {row}
    </VirtualList>
  );
}
