import { useCallback, useEffect, useRef, useState } from 'react';
import { checkSize, FILE_LIMITS, grouped } from '~/formats/file/limits';
import type { OnProgress } from '~/formats/file/progress';
import type { ParsedImport, Surroundings } from '~/formats/import/parsed-import';
import { arrivalOf, type Reading, recognise, restOf } from '~/formats/import/recognise';
import { readText } from '~/platform/files';
import { portraitFromBase64 } from '~/platform/portrait';
import { progressReporter } from '~/platform/progress';
import { Refusal } from '~/rules/common/refusal';
import { readSurroundings } from '~/store/import';
import { useStore } from '~/store/store';

/** One file in the preview. It has a `problem` or an `parsed`; with a `reading`, a problem can be fixed in place. */
export type Opened = { name: string; reading?: Reading; parsed?: ParsedImport; problem?: string };

const problemOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : `It could not be read (${(error as Error).message}).`;

function opened(name: string, reading: Reading): Opened {
  try {
    return { name, reading, parsed: arrivalOf(reading) };
  } catch (error) {
    return { name, reading, problem: problemOf(error) };
  }
}

/** Scaling a GCS portrait takes a browser. One that cannot be read is left out, and the preview says so. */
async function withPortrait(reading: Reading): Promise<Reading> {
  if (reading.kind !== 'gcs' || !reading.draft.file.portrait) return reading;
  const portrait = await portraitFromBase64(reading.draft.file.portrait).catch(() => null);
  return { ...reading, draft: { ...reading.draft, portrait } };
}

async function open(
  file: File,
  onProgress: OnProgress,
  surroundings: () => Promise<Surroundings>,
): Promise<Opened> {
  const { name } = file;
  try {
    checkSize(file.size);
    // The name decides nothing, but it does tell which code is worth fetching while the file is read.
    if (/\.gcs$/i.test(name)) Promise.allSettled([import('~/formats/gcs/read'), surroundings()]);
    const found = await recognise({ name, text: await readText(file) }, onProgress, surroundings);
    const reading = await withPortrait(found);
    return opened(name, reading);
  } catch (error) {
    return { name, problem: problemOf(error) };
  }
}

type Readings = {
  all: Opened[];
  /** From 0 to 1 while the files are being read. */
  progress: number | undefined;
  revise: (index: number, reading: Reading) => void;
  /** After an import, keeps only what is still to be fixed, and says whether there is any. */
  keepRest: () => boolean;
};

export function useReadings(files: File[]): Readings {
  const [read, setRead] = useState<{ files?: File[]; all: Opened[] }>({ all: [] });
  const [progress, setProgress] = useState(0);

  const around = useRef<Promise<Surroundings>>(undefined);

  useEffect(() => {
    let wanted = true;
    const surroundings = (): Promise<Surroundings> =>
      (around.current ??= readSurroundings(useStore.getState().lists.cards));
    const onProgress = progressReporter(setProgress);
    async function openAll(): Promise<Opened[]> {
      if (files.length > FILE_LIMITS.batch) {
        const problem = `Import at most ${grouped(FILE_LIMITS.batch)} at a time.`;
        return [{ name: `${grouped(files.length)} files`, problem }];
      }
      const all: Opened[] = [];
      for (const [index, file] of files.entries()) {
        if (!wanted) break;
        all.push(await open(file, (done) => onProgress((index + done) / files.length), surroundings));
        await onProgress((index + 1) / files.length);
      }
      return all;
    }
    openAll().then((all) => wanted && setRead({ files, all }));
    return () => {
      wanted = false;
    };
  }, [files]);

  const revise = useCallback(
    (index: number, reading: Reading) =>
      setRead((now) => ({
        ...now,
        all: now.all.map((old, i) => (i === index ? opened(old.name, reading) : old)),
      })),
    [],
  );

  return {
    all: read.all,
    progress: read.files === files ? undefined : progress,
    keepRest() {
      const all = read.all.flatMap(({ name, reading }) => {
        const rest = reading && restOf(reading);
        return rest ? opened(name, rest) : [];
      });
      if (all.length > 0) setRead({ files, all });
      return all.length > 0;
    },
    revise,
  };
}
