import * as v from 'valibot';
import type { Character } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { D20Character } from '~/rules/d20/schema';
import { GurpsCharacter } from '~/rules/gurps/schema';
import { hasPassed, readRow, rememberPassed } from './migrate';
import type { Row, TableName } from './rows';

/** What may be stored is what may be imported, so every backup can be restored. */
function allowed<T>(result: v.SafeParseResult<v.GenericSchema<unknown, T>>, whole: string): T {
  if (result.success) return result.output;
  const field = result.issues[0].path?.findLast((step) => typeof step.key === 'string')?.key ?? whole;
  return refuse(`Nothing was changed: that would take “${String(field)}” past what Mindkeep can store.`);
}

export const checked = <T extends TableName>(table: T, row: Row<T>): Row<T> =>
  allowed(readRow(table, row), table);

const FIELDS = { d20: D20Character.entries, gurps: GurpsCharacter.entries };

/** Checks only the fields that differ from a checked character's. In play that spares the sheet, which is most of it. */
export function checkedSince(before: unknown, character: Character): Character {
  if (!hasPassed('characters', before) || before.system !== character.system)
    return checked('characters', character);
  const fields = Object.entries<v.GenericSchema>(FIELDS[character.system]).flatMap(([field, schema]) => {
    const [old, value] = [before[field as keyof Character], character[field as keyof Character]];
    if (value === undefined && schema.type === 'optional') return [];
    return [[field, value === old ? value : allowed(v.safeParse(schema, value), field)]];
  });
  return rememberPassed('characters', Object.fromEntries(fields));
}
