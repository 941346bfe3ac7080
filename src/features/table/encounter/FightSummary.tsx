import { X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { type Character, nameOf } from '~/rules/character';
import { counted } from '~/rules/common/words';
import type { Encounter } from '~/rules/encounter/schema';
import { summaryLines } from '~/rules/encounter/summary';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { dismissSummary } from '~/store/actions/encounters';
import { binFoes } from '~/store/actions/npcs';
import { useList } from '~/store/hooks';
import { Button, Chip, IconButton } from '~/ui/Button';
import { ChipGroup } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { NumberedName } from '../NumberedName';
import { idsOf } from '../seating';
import type { Table } from '../useTable';
import styles from './Encounter.module.css';

function BinFoes({ foes, fallen }: { foes: Character[]; fallen: ReadonlySet<string> }): ReactElement {
  const [toggled, setToggled] = useKeptState<Record<string, boolean>>('foes to bin', {}, 'evening');
  // A psi who is still standing may well be back.
  const isChosen = (foe: Character): boolean =>
    toggled[foe.id] ?? (fallen.has(foe.id) || !rulesOf(foe).hasPsi(foe));
  const chosen = foes.filter(isChosen);
  return (
    <div className={styles.foes}>
      <ChipGroup label="Foes you have finished with">
        {foes.map((foe) => (
          <Chip
            key={foe.id}
            aria-label={`Bin ${nameOf(foe)}`}
            on={isChosen(foe)}
            onClick={() => setToggled({ ...toggled, [foe.id]: !isChosen(foe) })}
          >
            <NumberedName name={nameOf(foe)} />
          </Chip>
        ))}
      </ChipGroup>
      <Button look="danger" disabled={chosen.length === 0} onClick={() => binFoes(idsOf(chosen))}>
        Move {counted(chosen.length, 'foe')} to the bin
      </Button>
    </div>
  );
}

/** What the last fight came to, until it is dismissed. */
export function FightSummary({ table }: { table: Table }): ReactElement | null {
  const ended = useList('encounters').find(({ id, over }) => id === table.id && over);
  const text = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<Encounter>();
  if (!ended) return null;
  const copy = (): void => {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    // The newer clipboard API is missing over plain HTTP.
    if (document.execCommand('copy')) setCopied(ended);
  };
  const fought = new Set(idsOf(ended.tallies));
  const foes = table.characters.filter(({ id, role }) => role === 'npc' && fought.has(id) && !isLinked(id));
  return (
    <section className={styles.aftermath} aria-label="The last fight">
      <Row spread unbroken className={styles.title}>
        <h2>Fight over</h2>
        <Button onClick={copy}>{copied === ended ? 'Copied' : 'Copy summary'}</Button>
        <IconButton label="Dismiss the summary" look="quiet" onClick={() => dismissSummary(table.id)}>
          <X size={20} />
        </IconButton>
      </Row>
      <p ref={text} className={styles.lines}>
        {summaryLines(ended).join('\n')}
      </p>
      {foes.length > 0 && (
        <BinFoes foes={foes} fallen={new Set(idsOf(ended.tallies.filter(({ fell }) => fell)))} />
      )}
    </section>
  );
}
