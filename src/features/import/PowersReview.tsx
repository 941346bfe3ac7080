import { type ReactElement, useState } from 'react';
import { Fields, NameField } from '~/components/editors/fields';
import { ItemLabel } from '~/components/library/ItemLabel';
import { clipped } from '~/formats/file/field-names';
import { COLUMNS } from '~/formats/powers/columns';
import { corrected, type DraftPower, newDisciplines, type PowersDraft } from '~/formats/powers/read';
import { counted, nameKey } from '~/rules/common/words';
import { ABILITIES, type Ability } from '~/rules/d20/power';
import { ABILITY_NAMES } from '~/rules/d20/words';
import { Button, Chip } from '~/ui/Button';
import { type Option, Select, TextField } from '~/ui/Field';
import { Overline, Row, Stack } from '~/ui/Layout';
import { MoreOnScroll } from '~/ui/MoreOnScroll';
import styles from './Review.module.css';

const PAGE = 30;
const KEY_ABILITIES = ABILITIES.map((ability): Option<Ability> => [ability, ABILITY_NAMES[ability]]);

type RowProps = { listed: DraftPower; onChange: (power: DraftPower) => void };

function ListedPower({ listed, onChange }: RowProps): ReactElement {
  const { power, cells, where, source, asked, problems, nameIdeas, leftOut } = listed;
  const called = cells.name?.trim() || 'No name';
  const place = where.toLowerCase();
  return (
    <li className={power || leftOut ? styles.row : styles.unread}>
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
      {!leftOut &&
        asked.map((column) => (
          <Stack key={column} className={styles.fix}>
            <TextField
              label={`${COLUMNS[column][0]}, ${place}`}
              value={cells[column] ?? ''}
              onChange={(text) => onChange(corrected(listed, { [column]: text }))}
            />
            {problems.flatMap((problem) =>
              problem.column === column ? <small key={column}>Type {problem.expects}.</small> : [],
            )}
            {column === 'name' && !power && (
              <>
                {cells.description && <small>Its text: “{clipped(cells.description)}”</small>}
                <Row>
                  {nameIdeas.map((name) => (
                    <Button key={name} onClick={() => onChange(corrected(listed, { name }))}>
                      Call it {name}
                    </Button>
                  ))}
                </Row>
              </>
            )}
          </Stack>
        ))}
    </li>
  );
}

type Props = { draft: PowersDraft; onChange: (draft: PowersDraft) => void };

/** A pasted page or a spreadsheet, with whatever needs fixing first. */
export function PowersReview({ draft, onChange }: Props): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const { powers } = draft;
  const ordered = [
    ...powers.filter(({ asked }) => asked.length > 0),
    ...powers.filter(({ asked }) => asked.length === 0),
  ];
  const unread = powers.filter(({ power, leftOut }) => !power && !leftOut).length;
  const revise = (change: (power: DraftPower) => DraftPower): void =>
    onChange({ ...draft, powers: powers.map(change) });
  return (
    <>
      <Fields>
        <NameField
          label="Pack"
          value={draft.packName}
          onChange={(packName) => onChange({ ...draft, packName })}
        />
        {newDisciplines(draft)
          .filter(({ given }) => !given)
          .slice(0, PAGE)
          .map(({ name, keyAbility }) => (
            <Select
              key={name}
              label={`${name} is new. Its key ability`}
              value={keyAbility}
              options={KEY_ABILITIES}
              onChange={(ability) =>
                onChange({ ...draft, keyAbilities: new Map(draft.keyAbilities).set(nameKey(name), ability) })
              }
            />
          ))}
      </Fields>
      <Row spread>
        <Overline>
          {counted(powers.length, 'power')} found{unread > 0 && `, ${unread} to fix`}
        </Overline>
        {unread > 1 && (
          <Button onClick={() => revise((one) => (one.power ? one : { ...one, leftOut: true }))}>
            Leave {unread === 2 ? 'both' : `all ${unread}`} out
          </Button>
        )}
      </Row>
      <ul className={styles.rows}>
        {ordered.slice(0, shown).map((listed) => (
          <ListedPower
            key={listed.where}
            listed={listed}
            onChange={(next) => revise((one) => (one === listed ? next : one))}
          />
        ))}
      </ul>
      {ordered.length > shown && <MoreOnScroll shown={shown} onMore={() => setShown(shown + PAGE)} />}
    </>
  );
}
