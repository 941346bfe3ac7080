import { type ReactElement, useState } from 'react';
import { Differences } from '~/components/import/Differences';
import { Questions } from '~/components/import/Questions';
import styles from '~/components/library/Entries.module.css';
import type { Choices } from '~/formats/import/choices';
import type { Copy } from '~/formats/packs/system-rows';
import { updatesFor } from '~/formats/packs/updates';
import type { Character } from '~/rules/character';
import { listed } from '~/rules/common/words';
import { answerUpdates, useShelf } from '~/store/actions/library';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Notice, Row, Stack } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';

const MOST_NAMED = 3;

/** Offers what has changed in the library since this character's copies were made. Nothing changes unasked. */
export function LibraryUpdates({ character }: { character: Character }): ReactElement | null {
  const shelf = useShelf();
  const [open, setOpen] = useState(false);
  const [choices, setChoices, forget] = useKeptState<Choices>(
    `library answers ${character.id}`,
    {},
    'evening',
  );
  const updates = updatesFor(character, shelf, choices);
  if (updates.length === 0) return null;

  const names = updates.map(({ copy }) => copy.item.definition.name);
  const all = updates.map(({ copy }) => copy);
  function answer(rows: Copy[], accept: boolean): void {
    answerUpdates(character, rows, shelf, accept, choices);
    if (rows.length < all.length) return;
    setOpen(false);
    forget();
  }
  const footer = updates.length > 1 && <Button onClick={() => answer(all, true)}>Accept all</Button>;
  return (
    <Notice tone="info">
      <Row spread>
        <p>
          The library has changed{' '}
          {names.length > MOST_NAMED ? `${names.length} rows of this sheet` : listed(names)}.
        </p>
        <Button onClick={() => setOpen(true)}>See the difference</Button>
      </Row>
      {open && (
        <Dialog title="Changes in the library" wide onClose={() => setOpen(false)} footer={footer}>
          {updates.map(({ copy, offered, questions }) => (
            <Stack
              key={copy.item.kind + copy.rowId}
              className={styles.update}
              role="group"
              aria-label={copy.item.definition.name}
            >
              <h3>{copy.item.definition.name}</h3>
              <Questions
                questions={questions}
                source="the library"
                onChoose={(chosen) => setChoices({ ...choices, ...chosen })}
              />
              <Differences here={copy.item.definition} there={offered} heads={['Now', 'If you accept']} />
              <Row>
                <Button look="primary" onClick={() => answer([copy], true)}>
                  Accept the change
                </Button>
                <Button onClick={() => answer([copy], false)}>Keep mine</Button>
              </Row>
            </Stack>
          ))}
        </Dialog>
      )}
    </Notice>
  );
}
