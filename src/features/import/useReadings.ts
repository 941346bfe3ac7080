import { useEffect, useRef, useState } from 'react';
import { FILE_LIMITS } from '~/formats/file/limits';
import type { OnProgress } from '~/formats/file/progress';
import type { ParsedImport, Surroundings } from '~/formats/import/parsed-import';
import { leftToFix, parsedFrom, type Reading, recognise } from '~/formats/import/recognise';
import { portraitFromBase64 } from '~/platform/portrait';
import { progressReporter } from '~/platform/progress';
import { Refusal } from '~/rules/common/refusal';
import { withCommas } from '~/rules/common/words';
import { readSurroundings } from '~/store/actions/import';
import type { Answers } from './kept-preview';

/** One file in the preview. It has a `problem` or is `parsed`. With a `reading`, a problem can be fixed in place. */
export type PreviewedFile = { name: string; reading?: Reading; parsed?: ParsedImport; problem?: string };

const problemOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : `It could not be read (${(error as Error).message}).`;

function previewOf(name: string, reading: Reading): PreviewedFile {
  try {
    return { name, reading, parsed: parsedFrom(reading) };
  } catch (error) {
    return { name, reading, problem: problemOf(error) };
  }
}

/** What the player has answered in a reading's review, as plain JSON. */
export function answersIn(reading: Reading): Answers | undefined {
  if (!('draft' in reading)) return undefined;
  if (reading.kind !== 'gcs') return { kind: reading.kind, answers: reading.draft.answers };
  const { choices, asFoe, earlier } = reading.draft;
  return { kind: 'gcs', answers: { choices, asFoe, earlierId: earlier?.id } };
}

/** Adds what the file alone cannot give: the answers so far, and a GCS portrait, which takes a browser to scale. */
async function completed(reading: Reading, kept: Answers | undefined): Promise<Reading> {
  if (!('draft' in reading)) return reading;
  const answers = kept?.kind === reading.kind ? kept.answers : undefined;
  if (reading.kind !== 'gcs')
    return answers ? ({ ...reading, draft: { ...reading.draft, answers } } as Reading) : reading;
  const { file, candidates } = reading.draft;
  const { earlierId, ...given } = (answers ?? {}) as { earlierId?: string };
  const earlier = candidates.find(({ id }) => id === earlierId) ?? reading.draft.earlier;
  const portrait = file.portrait ? await portraitFromBase64(file.portrait).catch(() => null) : null;
  return { ...reading, draft: { ...reading.draft, ...given, earlier, portrait } };
}

type Readings = {
  all: PreviewedFile[];
  /** From 0 to 1 while the files are being read. */
  progress: number | undefined;
  revise: (index: number, reading: Reading) => void;
  /** After an import, keeps only what is still to be fixed, and says whether there is any. */
  keepLeftToFix: () => boolean;
};

/** `answers` are those given to an earlier reading of the same files, by their place. `box` is the label of the box that they were pasted into. */
export function useReadings(
  files: File[],
  answers: Record<number, Answers | undefined>,
  box?: string,
): Readings {
  const [read, setRead] = useState<{ files?: File[]; all: PreviewedFile[] }>({ all: [] });
  const [progress, setProgress] = useState(0);
  const surroundings = useRef<Promise<Surroundings>>(undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: an answer revises its reading, and needs no new one.
  useEffect(() => {
    let wanted = true;
    const report = progressReporter(setProgress);
    async function open(file: File, index: number, onProgress: OnProgress): Promise<PreviewedFile> {
      try {
        const reading = await recognise(
          file,
          () => (surroundings.current ??= readSurroundings()),
          onProgress,
          box,
        );
        return previewOf(file.name, await completed(reading, answers[index]));
      } catch (error) {
        return { name: file.name, problem: problemOf(error) };
      }
    }
    async function openAll(): Promise<PreviewedFile[]> {
      if (files.length > FILE_LIMITS.batch) {
        const problem = `Import at most ${withCommas(FILE_LIMITS.batch)} at a time.`;
        return [{ name: `${withCommas(files.length)} files`, problem }];
      }
      const all: PreviewedFile[] = [];
      for (const [index, file] of files.entries()) {
        if (!wanted) break;
        all.push(await open(file, index, (done) => report((index + done) / files.length)));
        await report((index + 1) / files.length);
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
        all: now.all.map((old, i) => (i === index ? previewOf(old.name, reading) : old)),
      })),
    keepLeftToFix() {
      const all = read.all.flatMap(({ name, reading }) => {
        const rest = reading && leftToFix(reading);
        return rest ? previewOf(name, rest) : [];
      });
      if (all.length > 0) setRead({ files, all });
      return all.length > 0;
    },
  };
}
