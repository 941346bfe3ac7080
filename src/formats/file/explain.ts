import type * as v from 'valibot';
import { figure, withCommas } from '~/rules/common/words';
import { clipped, fieldName, itemName, trail } from './field-names';

type Issue = v.BaseIssue<unknown>;

const KINDS: Record<string, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of fields',
  record: 'a group of fields',
};

function quoted(value: unknown): string {
  if (typeof value === 'string') return `“${clipped(value)}”`;
  if (typeof value === 'number') return figure(value);
  if (value === null) return 'empty';
  if (typeof value === 'object') return KINDS[Array.isArray(value) ? 'array' : 'object'] as string;
  return String(value);
}

/** Valibot writes alternatives as `("a" | "b" | number)`. */
const alternatives = (expected: string | null): string =>
  (expected ?? '')
    .replace(/[()]/g, '')
    .split(' | ')
    .map((option) => KINDS[option.toLowerCase()] ?? option.replace(/^"(.*)"$/, '“$1”'))
    .join(' or ');

function fault(issue: Issue): string {
  const { type, input } = issue;
  const limit = withCommas(Number(issue.requirement)).replace('-', '−');
  const should = (be: string) => `should be ${be}, but is ${quoted(input)}`;
  if (input === undefined) return 'is missing';
  switch (type) {
    case 'integer':
      return should('a whole number');
    case 'min_value':
      return should(`at least ${limit}`);
    case 'max_value':
      return should(`at most ${limit}`);
    case 'min_length':
      return 'should not be empty';
    case 'max_length': {
      const unit = typeof input === 'string' ? 'characters' : 'items';
      return `has ${withCommas((input as string).length)} ${unit}, and the limit is ${limit}`;
    }
    case 'regex':
      return `is not in a form that Mindkeep keeps: ${quoted(input)}`;
    case 'check':
      return issue.message;
    default:
      return should(KINDS[type] ?? alternatives(issue.expected));
  }
}

/** "Mira › Sheet › Powers › Hurl › Drain should be a number, but is “lots”." */
export function explain(issue: Issue, start: readonly string[] = []): string {
  const steps = (issue.path ?? []).map(({ key, value }) =>
    typeof key === 'number' ? itemName(value, key) : clipped(fieldName(String(key))),
  );
  return `${trail([...start, ...steps])} ${fault(issue)}.`;
}
