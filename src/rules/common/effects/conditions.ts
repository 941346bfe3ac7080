export type ConditionKind =
  | 'dead'
  | 'dying'
  | 'stable'
  | 'mortallyWounded'
  | 'unconscious'
  | 'collapsed'
  | 'passedOut'
  | 'knockedOut'
  | 'stunned'
  | 'disabled'
  | 'staggered'
  | 'reeling'
  | 'veryTired'
  | 'shock'
  | 'overThreshold'
  | 'missedDays'
  | 'cripplingCheckDue'
  | 'crippled'
  | 'jammed';

/** A state that follows from the numbers. `detail` says what it means, in a sentence. */
export type Condition = { kind: ConditionKind; label: string; detail: string };

const DOWN = new Set<ConditionKind>([
  'dead',
  'dying',
  'stable',
  'mortallyWounded',
  'unconscious',
  'collapsed',
  'passedOut',
  'knockedOut',
]);

/** Whether it takes a character out of the action. */
export const isDown = ({ kind }: Condition): boolean => DOWN.has(kind);
