import { newId } from './random';
import type { ChangeOptions } from './write';

let visit: string | undefined;

/** Leaving a field ends its undo step. */
export function leaveField(): void {
  visit = undefined;
}

/** Options that make all the keystrokes in one field one undo step. Each must set the field outright. */
export function typing(field: string): ChangeOptions {
  visit ??= newId();
  return { gesture: `${visit} ${field}`, amend: true };
}
