/** A printed sheet of either system, as plain text and numbers. */
export type Paper = {
  /** Rows of labelled figures. */
  stats: [label: string, value: string | number][][];
  tracks: Track[];
  tables: Table[];
  lists: List[];
  /** Each column's share of a table, in percent. The last takes what is left. */
  widths: number[];
  /** The rules that the sheet is used with, a line each. */
  reminders: [label: string, text: string][];
};

/** Boxes to tick in pencil, of which the first `used` are ticked already. */
export type Track = { label: string; hint: string; boxes: number; used: number };

/** Short rows that flow in columns: attacks, skills and gear. */
export type List = { title: string; rows: { key: string; name: string; figure: string; detail: string }[] };

export type Table = { head: string[]; rows: TableRow[] };
export type TableRow = { id: string; cells: (string | number)[]; description?: string };
