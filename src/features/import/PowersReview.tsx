import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import { optionsOf } from '~/components/editors/editor';
import { Fields } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { ItemLabel } from '~/components/library/ItemLabel';
import { itemFacts } from '~/components/library/words';
import { clipped } from '~/formats/file/field-names';
import { type Cells, COLUMNS } from '~/formats/powers/columns';
import {
  type DraftPower,
  needsFixing,
  ownDisciplines,
  type PowersAnswers,
  type PowersDraft,
  packNameOf,
  powersOf,
  withAnswers,
} from '~/formats/powers/draft';
import { counted, sameName } from '~/rules/common/words';
import type { Ability } from '~/rules/d20/psi/power';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { Button, Chip } from '~/ui/Button';
import { Select, TextField } from '~/ui/Field';
import { Overline, Row, Stack } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import styles from './Review.module.css';

const MOST_DISCIPLINES_ASKED = 30;

type RowProps = { listed: DraftPower; onChange: (power: DraftPower) => void };

function ListedPower({ listed, onChange }: RowProps): ReactElement {
  const { power, cells, where, source, asked, problems, nameIdeas, leftOut } = listed;
  const called = cells.name?.trim() || 'No name';
  const place = where.toLowerCase();
  const fix = (changed: Cells): void => onChange({ ...listed, cells: { ...cells, ...changed } });
  return (
    <div className={needsFixing(listed) ? styles.unread : styles.row}>
      <Row unbroken>
        {power ? (
          <ItemLabel item={{ kind: 'power', definition: power }} />
        ) : (
          <p>
            <strong>{called}</strong>
            <small>
              {where}: {source.slice(0, 200)}
            </small>
          </p>
        )}
        <Chip
          look="quiet"
          on={leftOut}
          aria-label={`Leave out ${called}, ${place}`}
          onClick={() => onChange({ ...listed, leftOut: !leftOut })}
        >
          Leave out
        </Chip>
      </Row>
      {power &&
        itemFacts({ kind: 'power', definition: power }).map((fact) => <small key={fact}>{fact}</small>)}
      {!leftOut &&
        asked.map((column) => (
          <Stack key={column} className={styles.fix}>
            <TextField
              label={`${COLUMNS[column][0]}, ${place}`}
              value={cells[column] ?? ''}
              onChange={(text) => fix({ [column]: text })}
            />
            {problems.flatMap((problem) =>
              problem.column === column ? <small key={column}>Type {problem.expects}.</small> : [],
            )}
            {column === 'name' && !power && (
              <>
                {cells.description && <small>Its text: “{clipped(cells.description)}”</small>}
                <Row>
                  {nameIdeas.map((name) => (
                    <Button key={name} onClick={() => fix({ name })}>
                      Call it {name}
                    </Button>
                  ))}
                </Row>
              </>
            )}
          </Stack>
        ))}
    </div>
  );
}

type Props = { draft: PowersDraft; onChange: (draft: PowersDraft) => void };

/** A pasted page or a spreadsheet, with whatever needs fixing first. */
export function PowersReview({ draft, onChange }: Props): ReactElement {
  const powers = powersOf(draft);
  const toFix = powers.filter(needsFixing);
  const answer = (changed: Partial<PowersAnswers>): void =>
    onChange({ ...draft, answers: { ...draft.answers, ...changed } });
  const answerAbility = (name: string, keyAbility: Ability): void =>
    answer({
      disciplines: [
        ...draft.answers.disciplines.filter((one) => !sameName(one.name, name)),
        { name, keyAbility },
      ],
    });
  const leaveAllOut = (): void =>
    onChange(
      withAnswers(
        draft,
        toFix.map((one) => ({ ...one, leftOut: true })),
      ),
    );
  return (
    <>
      <Fields>
        <NameField label="Pack" value={packNameOf(draft)} onChange={(packName) => answer({ packName })} />
        {ownDisciplines(draft)
          .filter(({ from }) => from !== 'list')
          .slice(0, MOST_DISCIPLINES_ASKED)
          .map(({ name, keyAbility }) => (
            <Select
              key={name}
              label={`Key ability for ${name}`}
              value={keyAbility}
              options={optionsOf(ABILITY_NAMES)}
              onChange={(ability) => answerAbility(name, ability)}
            />
          ))}
      </Fields>
      <Row spread>
        <Overline>
          {counted(powers.length, 'power')} found{toFix.length > 0 && `, ${toFix.length} to fix`}
        </Overline>
        {toFix.length > 1 && (
          <Button onClick={leaveAllOut}>
            Leave {toFix.length === 2 ? 'both' : `all ${toFix.length}`} out
          </Button>
        )}
      </Row>
      <VirtualList
        className={styles.rows}
        items={partition(powers, ({ asked }) => asked.length > 0).flat()}
        keyOf={({ key }) => key}
        rowHeight={58}
      >
        {(listed) => (
          <ListedPower listed={listed} onChange={(next) => onChange(withAnswers(draft, [next]))} />
        )}
      </VirtualList>
    </>
  );
}
