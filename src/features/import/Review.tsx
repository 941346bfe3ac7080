import { memo, type ReactElement } from 'react';
import type { Reading } from '~/formats/import/recognise';
import { GcsReview } from './GcsReview';
import { PowersReview } from './PowersReview';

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
