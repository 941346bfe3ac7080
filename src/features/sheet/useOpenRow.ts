import { useState } from 'react';

/** The row whose dialog is open, if it is still on the sheet, and the way to open another or none. */
export function useOpenRow<Row extends { id: string }>(
  rows: readonly Row[],
): [row: Row | undefined, open: (id: string | null) => void] {
  const [openId, open] = useState<string | null>(null);
  return [rows.find(({ id }) => id === openId), open];
}
