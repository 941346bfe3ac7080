import { memo, type ReactElement } from 'react';
import type { Reading } from '~/formats/import/recognise';
import { deferred } from '~/ui/deferred';

const GcsReview = deferred(async () => (await import('./GcsReview')).GcsReview);
const PowersReview = deferred(async () => (await import('./PowersReview')).PowersReview);

/** Fetches a reading's editor while the file is still being read, so that the preview appears whole. */
export async function preloadReview(kind: Reading['kind']): Promise<void> {
  if (kind === 'gcs') await GcsReview.preload();
  if (kind === 'powers') await PowersReview.preload();
}

type Props = { reading: Reading; index: number; onRevise: (index: number, reading: Reading) => void };

/** The editor of a format that has a review step. It is the costly part of a preview, and does not change with the plan. */
export const Review = memo(function Review({ reading, index, onRevise }: Props): ReactElement | null {
  switch (reading.kind) {
    case 'mindkeep':
    case 'ready':
      return null;
    case 'gcs':
      return <GcsReview draft={reading.draft} onChange={(draft) => onRevise(index, { ...reading, draft })} />;
    case 'powers':
      return (
        <PowersReview draft={reading.draft} onChange={(draft) => onRevise(index, { ...reading, draft })} />
      );
  }
});
