import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { characterFiles } from '~/formats/file/write';
import { canCopy, canShareFiles, download, shareFiles } from '~/platform/files';
import { readShared } from '~/storage/snapshot';
import { reportFailedRead } from '~/store/faults';
import { inTurn } from '~/store/queue';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { CharacterPicks } from './CharacterPicks';

type Wanted = { ids: string[]; privateNotes: boolean; journal: boolean };

/** `text` is absent when there is too much for a clipboard. */
type Written = { wanted: Wanted; files: File[]; text: string | undefined };

const CLIPBOARD_BYTES = 5_000_000;

async function write(wanted: Wanted): Promise<Written> {
  const { characters, journal } = await inTurn(() => readShared(wanted.ids, wanted.journal));
  const files = characterFiles(characters, Date.now(), { privateNotes: wanted.privateNotes, journal });
  const [first] = files;
  return { wanted, files, text: first && first.size <= CLIPBOARD_BYTES ? await first.text() : undefined };
}

/** Writes the file ahead of the tap, since Safari shares and copies only during one. */
function useWritten(wanted: Wanted): Written | undefined {
  const [written, setWritten] = useState<Written>();
  useEffect(() => {
    let current = true;
    if (wanted.ids.length > 0) write(wanted).then((done) => current && setWritten(done), reportFailedRead);
    return () => {
      current = false;
    };
  }, [wanted]);
  return written?.wanted === wanted ? written : undefined;
}

export function ShareDialog({ id, onClose }: { id: string | undefined; onClose: () => void }): ReactElement {
  const [wanted, setWanted] = useState<Wanted>({ ids: id ? [id] : [], privateNotes: false, journal: false });
  const written = useWritten(wanted);
  const [told, setTold] = useState<{ wanted: Wanted; text: string }>();
  const hasShareSheet = useMemo(canShareFiles, []);

  const offer = (
    label: string,
    done: string,
    run: (written: Written) => unknown,
    enabled = true,
  ): ReactElement => (
    <Button
      look={label === 'Download' ? 'primary' : 'plain'}
      disabled={!written || !enabled}
      onClick={async () => {
        try {
          if (written && (await run(written)) !== false) setTold({ wanted, text: done });
        } catch (error) {
          showAlert(`The browser would not do that, so use Download. ${(error as Error).message}`);
        }
      }}
    >
      {label}
    </Button>
  );

  const footer = (
    <>
      {canCopy() &&
        offer(
          'Copy',
          'Copied. Paste it into Mindkeep on the other device.',
          ({ text = '' }) => navigator.clipboard.writeText(text),
          !!written?.text,
        )}
      {hasShareSheet && offer('Send…', 'Sent.', ({ files }) => shareFiles(files))}
      {offer('Download', 'Downloaded.', ({ files }) => files.forEach(download))}
    </>
  );

  return (
    <Dialog title="Share" onClose={onClose} footer={footer}>
      {!id && <CharacterPicks picked={wanted.ids} onChange={(ids) => setWanted({ ...wanted, ids })} />}
      <p className="muted">The file holds the sheet, rulings, open notes and play state.</p>
      <Switch
        label="Include private notes"
        on={wanted.privateNotes}
        onChange={(privateNotes) => setWanted({ ...wanted, privateNotes })}
      />
      <Switch
        label="Include the journal"
        on={wanted.journal}
        onChange={(journal) => setWanted({ ...wanted, journal })}
      />
      <p aria-live="polite">{told?.wanted === wanted && told.text}</p>
    </Dialog>
  );
}
