import type { ReactElement } from 'react';
import type { Reading } from '~/formats/import/recognise';
import { GcsReview } from './GcsReview';
import { PowersReview } from './PowersReview';
import { StatBlockReview } from './statblock/StatBlockReview';

type Props = { reading: Reading; onRevise: (reading: Reading) => void };

/** The editor of a format that has a review step. */
export function Review({ reading, onRevise }: Props): ReactElement | null {
  switch (reading.kind) {
    case 'mindkeep':
    case 'ready':
      return null;
    case 'gcs':
      return <GcsReview draft={reading.draft} onChange={(draft) => onRevise({ ...reading, draft })} />;
    case 'statblock':
      return <StatBlockReview draft={reading.draft} onChange={(draft) => onRevise({ ...reading, draft })} />;
    case 'powers':
      return <PowersReview draft={reading.draft} onChange={(draft) => onRevise({ ...reading, draft })} />;
  }
}
