import type { ReactElement } from 'react';
import { Notice } from '~/ui/Layout';

export function Warnings({ warnings }: { warnings: string[] }): ReactElement | null {
  return warnings.length > 0 ? <Notice>{warnings.join(' ')} You can play all the same.</Notice> : null;
}
