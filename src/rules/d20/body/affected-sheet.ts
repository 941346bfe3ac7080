import { memoize } from 'es-toolkit';
import { itemsInUse } from '~/rules/common/body/gear';
import { LIMITS } from '~/rules/common/data/limits';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { indexChanges, sortChanges } from '~/rules/common/effects/change-index';
import { type ChangesTo, type Effect, effectAt } from '~/rules/common/effects/effects';
import { add, type Modifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { listed } from '~/rules/common/words';
import { storable } from '~/rules/d20/play/bounds';
import type { Ability, Power } from '~/rules/d20/psi/power';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import {
  abilityModifier,
  disciplineOf,
  isGranted,
  isUsable,
  lacksScore,
  threshold,
} from '~/rules/d20/sheet/numbers';

// The sheet's numbers as traits, gear and effects have moved them.

/** The effects that powers hold on their user. They are worked out and never stored, so they leave no trace. */
export function heldEffects({ sheet, play }: D20Character): { effect: Effect; power: Power }[] {
  const held = new Set(play.maintained.map(({ powerId }) => powerId));
  return sheet.powers.flatMap((power) =>
    power.onUser && (isGranted(power) ? isUsable(sheet, power) : held.has(power.id))
      ? { power, effect: effectAt(power.onUser, disciplineOf(sheet, power).ranks, power.name) }
      : [],
  );
}

type AffectedSheet = {
  changesTo: ChangesTo;
  /** How far effects have moved an ability's modifier, as a line of a sum. */
  shift: (ability: Ability | null) => Modifier | null;
  scoreOf: (ability: Ability) => number;
  threshold: Sum;
  hitPoints: Sum;
};

const standingChanges = memoizeByObject(({ traits = [], gear }: D20Sheet) =>
  sortChanges([...traits, ...itemsInUse(gear)]),
);

function workOut(character: D20Character): AffectedSheet {
  const { sheet, play } = character;
  const changesTo = indexChanges(standingChanges(sheet), [
    ...heldEffects(character).map(({ effect }) => effect),
    ...play.effects,
  ]);
  const scoreOf = (ability: Ability): number =>
    Math.max(0, sheet.scores[ability] + add(changesTo('score', ability).map(({ value }) => value)));
  const shift = memoize((ability: Ability | null): Modifier | null => {
    if (!ability || lacksScore(sheet, ability)) return null;
    const value = abilityModifier(scoreOf(ability)) - abilityModifier(sheet.scores[ability]);
    if (value === 0) return null;
    const causes = changesTo('score', ability).map(({ label }) => label);
    return {
      label: causes.length > 2 ? `${causes.length} effects` : listed(causes).slice(0, 2 * LIMITS.name),
      value,
    };
  });
  const con = shift('con');
  return {
    changesTo,
    shift,
    scoreOf,
    threshold: threshold(character, [shift('con'), shift('int'), shift('wis'), ...changesTo('threshold')]),
    hitPoints: sum(
      { label: 'Hit points', value: sheet.hitPoints },
      con && {
        ...con,
        value: storable(sheet.hitPoints + con.value * sheet.characterLevel, 1) - sheet.hitPoints,
      },
    ),
  };
}

type Inputs = Pick<D20Character, 'sheet' | 'rulings'> & Pick<D20Character['play'], 'maintained'>;

const known = new WeakMap<D20Character['play']['effects'], Inputs & { current: AffectedSheet }>();

/** Remembered until one of its inputs is replaced, so a rule replaces those lists and never adds to them in place. */
export function affectedSheet(character: D20Character): AffectedSheet {
  const { sheet, rulings, play } = character;
  const { maintained } = play;
  const last = known.get(play.effects);
  if (last?.sheet === sheet && last.rulings === rulings && last.maintained === maintained)
    return last.current;
  const fresh = workOut(character);
  known.set(play.effects, { sheet, rulings, maintained, current: fresh });
  return fresh;
}
