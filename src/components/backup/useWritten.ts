import { characterFiles } from '~/formats/file/write';
import { readShared } from '~/store/actions/snapshot';
import { rememberExport } from '~/store/actions/sources';
import { reportFailedRead } from '~/store/engine/faults';
import { enqueue } from '~/store/engine/queue';
import { useRead } from '~/store/useRead';

export type Wanted = { ids: string[]; privateNotes: boolean; journal: boolean };

/** `text` is absent when there is too much for a clipboard. Call `remember` once it has been sent. */
export type Written = { files: File[]; text: string | undefined; remember: () => Promise<void> };

const CLIPBOARD_BYTES = 5_000_000;

async function write({ ids, privateNotes, journal: withJournal }: Wanted): Promise<Written> {
  const { characters, journal } = await enqueue(() => readShared(ids, withJournal));
  const at = Date.now();
  const files = characterFiles(characters, at, { privateNotes, journal });
  const [first] = files;
  return {
    files,
    text: first && first.size <= CLIPBOARD_BYTES ? await first.text() : undefined,
    remember: () =>
      rememberExport(
        characters.map((one) => (privateNotes ? one : { ...one, privateNotes: '' })),
        at,
      ),
  };
}

/** Writes the file ahead of the tap, since Safari shares and copies only during one. */
export function useWritten(wanted: Wanted): { written: Written | undefined; isWriting: boolean } {
  const done = useRead(async () => {
    const written = wanted.ids.length > 0 ? await write(wanted).catch(reportFailedRead) : undefined;
    return { wanted, written: written ?? undefined };
  }, [wanted]);
  const isDone = done?.wanted === wanted;
  return { written: isDone ? done.written : undefined, isWriting: !isDone && wanted.ids.length > 0 };
}
