import { type ReactElement, useEffect, useRef, useState } from 'react';
import { fileName } from '~/formats/file/file-name';
import { type Filter, isFiltering, matcher } from '~/formats/journal/filter';
import { csvWriter, type JournalWriter, markdownWriter } from '~/formats/journal/write';
import { canCopy, saveFiles } from '~/platform/files';
import { type Character, nameOf } from '~/rules/character';
import { QUANTITIES } from '~/rules/common/report';
import { counted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { countJournal, walkJournal } from '~/store/actions/journal';
import { reportFailedRead } from '~/store/engine/faults';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Progress } from '~/ui/Progress';

type Format = 'markdown' | 'csv';

const FORMATS: Option<Format>[] = [
  ['markdown', 'Markdown'],
  ['csv', 'CSV'],
];

const writerFor = (format: Format, character: Character): JournalWriter =>
  format === 'csv'
    ? csvWriter(QUANTITIES.filter((quantity) => quantity in rulesOf(character).readings(character)))
    : markdownWriter(nameOf(character));

type Written = { pieces: string[]; writer: JournalWriter; count: number };

type Props = { character: Character; filter: Filter; onClose: () => void };

/** The text is made ready first, because browsers only let a page copy during a tap. */
function useWritten({ character, filter }: Omit<Props, 'onClose'>, format: Format): Written | number {
  const [state, setState] = useState<Written | number>(0);
  const { current: opened } = useRef(character);
  useEffect(() => {
    let current = true;
    async function write(): Promise<void> {
      const passes = matcher(filter);
      const writer = writerFor(format, opened);
      const written = { pieces: [writer.head], writer, count: 0 };
      const total = await countJournal(opened.id);
      let rows = 0;
      for await (const slice of walkJournal(opened.id, { oldestFirst: true, passes })) {
        if (!current) return;
        written.pieces.push(writer.write(slice.entries));
        written.count += slice.entries.length;
        rows += slice.rows;
        setState(slice.next === null ? written : rows / total);
      }
    }
    setState(0);
    write().catch(reportFailedRead);
    return () => {
      current = false;
    };
  }, [opened, filter, format]);
  return state;
}

export function ExportDialog({ onClose, ...props }: Props): ReactElement {
  const [format, setFormat] = useState<Format>('markdown');
  const [copied, setCopied] = useState<Written>();
  const state = useWritten(props, format);
  const written = typeof state === 'number' ? undefined : state;
  const copy = (all: Written): Promise<void> =>
    navigator.clipboard.writeText(all.pieces.join('').replace(/^\uFEFF/, '')).then(
      () => setCopied(all),
      () => showAlert('The browser would not let Mindkeep copy. Download the journal instead.'),
    );
  const save = ({ pieces, writer: { extension, type } }: Written): Promise<boolean> =>
    saveFiles([new File(pieces, fileName(nameOf(props.character), `journal.${extension}`), { type })]);
  return (
    <Dialog
      title="Copy or export"
      onClose={onClose}
      footer={
        canCopy() && (
          <Button disabled={!written} onClick={() => written && copy(written)}>
            Copy text
          </Button>
        )
      }
      action={{ label: 'Download', disabled: !written, onClick: () => written && save(written) }}
    >
      <Choice label="Format" hideLabel value={format} options={FORMATS} onChange={setFormat} />
      {typeof state === 'number' && <Progress label="Reading the journal" done={state} />}
      <p role="status">
        {written &&
          `${written === copied ? 'Copied ' : ''}${counted(written.count, 'entry', 'entries')}${isFiltering(props.filter) ? ' left by the search and filters' : ''}, oldest first.`}
      </p>
    </Dialog>
  );
}
