import { type ReactElement, useMemo, useState } from 'react';
import { canCopy, canShareFiles, saveFiles, shareFiles } from '~/platform/files';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { Progress } from '~/ui/Progress';
import { CharacterPicks } from './CharacterPicks';
import { useWritten, type Wanted, type Written } from './useWritten';

/** Fewer characters, without their journals, are written before a progress bar could be seen. */
const SLOW_CHARACTERS = 20;

export function ShareDialog({ id, onClose }: { id: string | undefined; onClose: () => void }): ReactElement {
  const [wanted, setWanted] = useState<Wanted>({ ids: id ? [id] : [], privateNotes: false, journal: false });
  const { written, isWriting } = useWritten(wanted);
  const isSlow = wanted.journal || wanted.ids.length > SLOW_CHARACTERS;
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
          if (!written || (await run(written)) === false) return;
          setTold({ wanted, text: done });
          written.remember();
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
      {isWriting && isSlow && <Progress label="Writing…" />}
      {canCopy() &&
        offer(
          'Copy',
          'Copied. Paste it into Mindkeep on the other device.',
          ({ text = '' }) => navigator.clipboard.writeText(text),
          !!written?.text,
        )}
      {hasShareSheet && offer('Send…', 'Sent.', ({ files }) => shareFiles(files))}
      {offer('Download', 'Saved.', ({ files }) => saveFiles(files))}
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
      {canCopy() && written && !written.text && (
        <p className="muted">That is too much to copy, so use the file.</p>
      )}
      <p aria-live="polite">{told?.wanted === wanted && told.text}</p>
    </Dialog>
  );
}
