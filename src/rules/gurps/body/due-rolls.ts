import { playable } from '~/rules/common/character';
import { type Roller, THREE_D6 } from '~/rules/common/dice/dice';
import { withEffect } from '~/rules/common/effects/active-effects';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, report } from '~/rules/common/report';
import type { DueRoll, RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import { planDueRoll } from '~/rules/common/rolls/checks';
import { type Sum, sumOf } from '~/rules/common/rolls/modifiers';
import { countedWith } from '~/rules/common/rolls/situations';
import { sufferConsequences } from '~/rules/gurps/play/consequences';
import { happening } from '~/rules/gurps/play/events';
import { multiplesBelowZero } from '~/rules/gurps/play/status';
import { ATTRIBUTE_NAMES } from '~/rules/gurps/psi/ability';
import { forcedOdds, successRoll } from '~/rules/gurps/rolls/check-odds';
import { DUE_ROLLS, type DueKind, type GurpsCharacter } from '~/rules/gurps/schema';
import { ROUND } from './effects';
import { changesFor } from './roll-changes';
import { LYING_DOWN } from './stock-effects';

/** What comes of a roll: the verdict, and the states that it sets. */
type Result = [verdict: string, states?: Partial<GurpsCharacter['play']>];

type Rule = {
  name: string;
  attribute: 'ht' | 'will';
  stakes: string;
  success: Result;
  failure: (by: number, critical: boolean) => Result;
};

const RULES: Record<DueKind, Rule> = {
  death: {
    name: 'Death check',
    attribute: 'ht',
    stakes: 'or die. Failing by 1 or 2 is a mortal wound',
    success: ['Survives'],
    failure: (by) => (by <= 2 ? ['Mortally wounded', { mortallyWounded: true }] : ['Dies', { dead: true }]),
  },
  majorWound: {
    name: 'Major wound',
    attribute: 'ht',
    stakes: 'or be stunned and fall down. Failing by 5 or more knocks out',
    success: ['Not stunned'],
    failure: (by, critical) =>
      by >= 5 || critical ? ['Knocked out', { knockedOut: true }] : ['Stunned', { stunned: true }],
  },
  consciousness: {
    name: 'Stay conscious',
    attribute: 'ht',
    stakes: 'or fall unconscious',
    success: ['Stays conscious'],
    failure: () => ['Falls unconscious', { knockedOut: true }],
  },
  stun: {
    name: 'Recover from stun',
    attribute: 'ht',
    stakes: 'to act again',
    success: ['Recovers', { stunned: false }],
    failure: () => ['Still stunned'],
  },
  willToAct: {
    name: 'Keep going',
    attribute: 'will',
    stakes: 'before acting with no FP left, or collapse',
    success: ['Keeps going'],
    failure: () => ['Collapses', { exhausted: 'collapsed' }],
  },
};

function changesTo(character: GurpsCharacter, kind: DueKind): RollChanges {
  const { name, attribute } = RULES[kind];
  return changesFor(character, { kind: 'score', attribute, names: [name], due: kind });
}

function levelFor(character: GurpsCharacter, kind: DueKind, situations?: readonly string[]): Sum {
  const { attribute } = RULES[kind];
  const below = kind === 'consciousness' ? multiplesBelowZero(character) : 0;
  return sumOf([
    { label: ATTRIBUTE_NAMES[attribute], value: character.sheet.attributes[attribute] },
    ...countedWith(changesTo(character, kind), situations),
    ...(below > 0 ? [{ label: `At −${below} × HP`, value: -below }] : []),
  ]);
}

/** One of each kind, the gravest first. */
export const dueRolls = (character: GurpsCharacter): DueRoll[] =>
  [...new Set(character.play.rollsDue)].map((kind) => {
    const { name, attribute, stakes } = RULES[kind];
    const { total } = levelFor(character, kind);
    const owed = character.play.rollsDue.filter((other) => other === kind).length;
    const detail = `Roll ${attribute === 'ht' ? 'HT' : 'Will'} ${stakes}.${owed > 1 ? ` ${owed} such rolls are owed.` : ''}`;
    return { key: kind, name, detail, dice: THREE_D6, odds: forcedOdds(total) };
  });

/** A playable copy that no longer owes the roll. */
function discharge(before: GurpsCharacter, key: string): [GurpsCharacter, DueKind] {
  const kind = DUE_ROLLS.find((known) => known === key);
  const at = kind ? before.play.rollsDue.indexOf(kind) : -1;
  if (!kind || at < 0) refuse('That roll is no longer due.');
  const character = playable(before);
  character.play.rollsDue.splice(at, 1);
  return [character, kind];
}

export function planDue(character: GurpsCharacter, request: RollRequest): RollPlan {
  const due =
    dueRolls(character).find(({ key }) => key === request.key) ?? refuse('That roll is no longer due.');
  const kind = due.key as DueKind;
  const plan = planDueRoll(due, levelFor(character, kind, request.situations), request, forcedOdds);
  return { ...plan, situational: changesTo(character, kind).situational };
}

export function rollDue(
  before: GurpsCharacter,
  request: RollRequest,
  roller: Roller,
): Outcome<GurpsCharacter> {
  const [character, kind] = discharge(before, request.key);
  const { name, success, failure } = RULES[kind];
  const tested = successRoll(name, planDue(before, request).sum, roller, request.dice?.main);
  const [verdict, states] = tested.success
    ? success
    : failure(-tested.margin, tested.degree === 'criticalFailure');
  Object.assign(character.play, states);
  const events = sufferConsequences(before, character);
  if (kind === 'majorWound' && !tested.success) {
    character.play.effects = withEffect(character.play.effects, LYING_DOWN, ROUND);
    events.push(happening(character, 'Falls down.', 'effectBegan'));
  }
  const tone = tested.success ? 'success' : 'failure';
  return {
    character,
    report: report('roll', name, { verdict, tone, rolls: [tested.record], events }),
  };
}

export function waveAway(before: GurpsCharacter, key: string): Outcome<GurpsCharacter> {
  const [character, kind] = discharge(before, key);
  return { character, report: report('note', `No roll: ${RULES[kind].name}`) };
}
