import { useEffect, useRef, useState } from 'react';
import { checkSize, FILE_LIMITS, grouped } from '~/formats/file/limits';
import type { Pace } from '~/formats/file/pace';
import type { Arrival, Surroundings } from '~/formats/import/arrival';
import { arrivalOf, type Reading, recognise } from '~/formats/import/recognise';
import { readText } from '~/platform/files';
import { pacer } from '~/platform/pace';
import { Refusal } from '~/rules/common/refusal';
import { readSurroundings } from '~/storage/import';

/** One file in the preview. It has a `problem` or an `arrival`; with a `reading`, a problem can be fixed in place. */
export type Opened = { name: string; reading?: Reading; arrival?: Arrival; problem?: string };

const problemOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : `It could not be read (${(error as Error).message}).`;

function opened(name: string, reading: Reading): Opened {
  try {
    return { name, reading, arrival: arrivalOf(reading) };
  } catch (error) {
    return { name, reading, problem: problemOf(error) };
  }
}

async function open(file: File, pace: Pace, surroundings: () => Promise<Surroundings>): Promise<Opened> {
  const { name } = file;
  try {
    checkSize(file.size);
    return opened(name, await recognise({ name, text: await readText(file) }, pace, surroundings));
  } catch (error) {
    return { name, problem: problemOf(error) };
  }
}

type Readings = {
  all: Opened[];
  /** From 0 to 1 while the files are being read. */
  progress: number | undefined;
  revise: (index: number, reading: Reading) => void;
};

export function useReadings(files: File[]): Readings {
  const [read, setRead] = useState<{ files?: File[]; all: Opened[] }>({ all: [] });
  const [progress, setProgress] = useState(0);

  const around = useRef<Promise<Surroundings>>(undefined);

  useEffect(() => {
    let wanted = true;
    const surroundings = (): Promise<Surroundings> => (around.current ??= readSurroundings());
    const pace = pacer(setProgress);
    async function openAll(): Promise<Opened[]> {
      if (files.length > FILE_LIMITS.batch) {
        const problem = `Import at most ${grouped(FILE_LIMITS.batch)} at a time.`;
        return [{ name: `${grouped(files.length)} files`, problem }];
      }
      const all: Opened[] = [];
      for (const [index, file] of files.entries()) {
        if (!wanted) break;
        all.push(await open(file, (done) => pace((index + done) / files.length), surroundings));
        await pace((index + 1) / files.length);
      }
      return all;
    }
    openAll().then((all) => wanted && setRead({ files, all }));
    return () => {
      wanted = false;
    };
  }, [files]);

  return {
    all: read.all,
    progress: read.files === files ? undefined : progress,
    revise: (index, reading) =>
      setRead((now) => ({
        ...now,
        all: now.all.map((old, i) => (i === index ? opened(old.name, reading) : old)),
      })),
  };
}
