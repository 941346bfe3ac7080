import type { ReactElement } from 'react';
import type { Reading } from '~/formats/import/recognise';
import { deferred } from '~/ui/deferred';

const GcsReview = deferred(async () => (await import('~/panels/library/GcsReview')).GcsReview);
const PowersReview = deferred(async () => (await import('~/panels/library/PowersReview')).PowersReview);

/** Fetches a reading's editor while the file is still being read, so that the preview appears whole. */
export async function preloadReview(kind: Reading['kind']): Promise<void> {
  if (kind === 'gcs') await GcsReview.preload();
  if (kind === 'powers') await PowersReview.preload();
}

type Props = { reading: Reading; onChange: (reading: Reading) => void };

/** The editor of a format that has a review step. Each is `deferred`. */
export function Review({ reading, onChange }: Props): ReactElement | null {
  switch (reading.kind) {
    case 'mindkeep':
    case 'ready':
      return null;
    case 'gcs':
      return <GcsReview draft={reading.draft} onChange={(draft) => onChange({ ...reading, draft })} />;
    case 'powers':
      return <PowersReview draft={reading.draft} onChange={(draft) => onChange({ ...reading, draft })} />;
  }
}
