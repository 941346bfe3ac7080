import type { Character } from './character';
import { without } from './common/data/rows';
import { isSameEffect, withEffect } from './common/effects/active-effects';
import { changeProblem, effectLine } from './common/effects/effect-words';
import type { ActiveEffect, Effect } from './common/effects/effects';
import { refuse, unlessRefused } from './common/refusal';
import { eventAt, type GameEvent, type Outcome, report } from './common/report';
import { sameName } from './common/words';
import { rulesOf } from './systems';

/** Sets the effects, and then works out what follows, such as passing out. */
function withEffects<C extends Character>(
  before: C,
  effects: ActiveEffect[],
  title: string,
  event: GameEvent,
): Outcome<C> {
  const { character, events } = rulesOf(before).reconcile(before, {
    ...before,
    play: { ...before.play, effects },
  });
  return { character, report: report('effect', title, { events: [event, ...events] }) };
}

/** Refuses an effect with a change that reaches nothing, such as one to a roll that it does not name. */
export function checkEffect(character: Character, effect: Effect): Effect {
  const { changeOptions } = rulesOf(character);
  const [problem] = effect.changes.flatMap((change) => changeProblem(change, changeOptions) ?? []);
  return problem ? refuse(problem) : effect;
}

/** A power that only says "Stunned" means the stock condition. */
function spelledOut(effect: Effect, stock: readonly Effect[]): Effect {
  const condition = effect.changes.length === 0 && stock.find(({ name }) => sameName(name, effect.name));
  return condition ? { ...effect, changes: condition.changes } : effect;
}

export function addEffect<C extends Character>(character: C, effect: Effect): Outcome<C> {
  const { round, changeOptions, commonEffects } = rulesOf(character);
  const { effects, clock } = character.play;
  const verb = effects.some((other) => isSameEffect(other, effect)) ? 'Restarted' : 'Began';
  const began = eventAt(clock, 'effectBegan', `${verb}: ${effectLine(effect, changeOptions)}.`);
  return withEffects(
    character,
    withEffect(effects, spelledOut(effect, commonEffects), round),
    effect.name.trim(),
    began,
  );
}

export function endEffect<C extends Character>(character: C, id: string): Outcome<C> {
  const { effects, clock } = character.play;
  const { name } = effects.find((effect) => effect.id === id) ?? refuse('That effect has already ended.');
  return withEffects(
    character,
    without(effects, id),
    `End ${name}`,
    eventAt(clock, 'effectEnded', `${name} ended.`),
  );
}

/** What else would follow from adding an effect, such as passing out. Empty if nothing would. */
export const effectConsequences = (character: Character, effect: Effect): GameEvent[] =>
  unlessRefused(() => addEffect(character, effect).report.events.slice(1)) ?? [];
