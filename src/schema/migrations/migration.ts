/** A row, or a part of one, in an earlier format. It has not been checked, so it may be anything. */
// biome-ignore lint/suspicious/noExplicitAny: the schema checks what comes out, and a step that throws is a bad row.
export type OldRow = Record<string, any>;

/** Turns a row of one format into the next, and leaves its input alone. */
export type Migration = (row: OldRow) => OldRow;
