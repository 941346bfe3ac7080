import type { ReactElement } from 'react';
import type { Reading } from '~/formats/import/recognise';

type Props = { reading: Reading; onChange: (reading: Reading) => void };

/** The editor of a format that has a review step. Each is `deferred`. */
export function Review({ reading }: Props): ReactElement | null {
  switch (reading.kind) {
    case 'mindkeep':
    case 'ready':
    case 'gcs':
    case 'powers':
      return null;
  }
}
