import { D20, type Roller } from '~/rules/common/dice/dice';
import { CERTAIN } from '~/rules/common/dice/odds';
import type { Outcome } from '~/rules/common/report';
import { type DueRoll, planDueRoll, type RollPlan, type RollRequest } from '~/rules/common/rolls/checks';
import { sum } from '~/rules/common/rolls/modifiers';
import { countedWith } from '~/rules/common/rolls/situations';
import { afterAction } from '~/rules/d20/play/after-action';
import { closeScene, type Scene } from '~/rules/d20/play/scene';
import { isDead } from '~/rules/d20/play/status';
import { rollCheck } from '~/rules/d20/psi/activation-rolls';
import { type Check, chances, plainCheck } from '~/rules/d20/rolls/check-odds';
import type { D20Character } from '~/rules/d20/schema';
import { SAVE_NAMES } from '~/rules/d20/sheet/words';
import { changesFor } from './roll-changes';

const DC = 15;

export const MASSIVE_DAMAGE = {
  key: 'massiveDamage',
  name: 'Massive damage',
  detail: `Make a Fortitude save against ${DC}, or die.`,
  dice: D20,
};

const saveOf = (plan: Pick<RollPlan, 'sum'>): Check => plainCheck('save', plan.sum, DC);

export function planDeathSave(character: D20Character, request: RollRequest): RollPlan {
  const name = SAVE_NAMES.fortitude;
  const changes = changesFor(character, {
    kind: 'save',
    name,
    which: 'fortitude',
    ability: 'con',
    due: MASSIVE_DAMAGE.key,
  });
  const bonus = sum(
    { label: name, value: character.sheet.saves.fortitude },
    ...countedWith(changes, request.situations),
  );
  const plan = planDueRoll(MASSIVE_DAMAGE, bonus, request, () => CERTAIN);
  return { ...plan, rollUnder: false, situational: changes.situational, ...chances(saveOf(plan)) };
}

export const deathSaves = (character: D20Character): DueRoll[] =>
  character.play.deathSavesDue && !isDead(character)
    ? [{ ...MASSIVE_DAMAGE, odds: planDeathSave(character, { key: MASSIVE_DAMAGE.key }).odds ?? CERTAIN }]
    : [];

export function rollDeathSave(scene: Scene, request: RollRequest, roller: Roller): Outcome<D20Character> {
  const save = saveOf(planDeathSave(scene.character, request));
  const { rolls, success } = rollCheck(MASSIVE_DAMAGE.name, save, roller, request.dice ?? {});
  if (!success) scene.character.play.dead = true;
  afterAction(scene);
  return closeScene(scene, 'roll', MASSIVE_DAMAGE.name, {
    verdict: success ? 'Survives' : 'Dies',
    tone: rolls[0].tone,
    rolls,
  });
}
