import type { Choices } from '~/formats/import/choices';

/** What was answered in the review of one file, which only a reading of the same kind can use. */
export type Answers = { kind: string; answers: unknown };

/** A preview as it outlives a reload: the text of its box, and all that has been answered and chosen. */
export type KeptPreview = { text: string; answers: Record<number, Answers | undefined>; choices: Choices };

export const BLANK_PREVIEW: KeptPreview = { text: '', answers: {}, choices: {} };

/** The files of the open preview. `text` is absent when they are too large for a browser to keep. */
export type KeptFiles = { name: string; text?: string }[];

export const KEPT_FILES = 'import files';

const MOST_BYTES_KEPT = 1_000_000;

export async function filesToKeep(files: File[]): Promise<KeptFiles> {
  const fits = files.reduce((bytes, { size }) => bytes + size, 0) <= MOST_BYTES_KEPT;
  const decoded = async (file: File): Promise<string> =>
    new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  // A file that is not text comes back empty, and so is still refused in its place.
  return Promise.all(
    files.map(async (file) => ({
      name: file.name,
      text: fits ? await decoded(file).catch(() => '') : undefined,
    })),
  );
}
