import { withChanges } from '~/rules/common/data/rows';
import { type AbilityDefinition, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';
import { asAttack, effectOnUser, isPassive, weaponLevel } from './ability-use';
import {
  ALWAYS_ON,
  AS_WEAPON,
  attributesOf,
  type GcsDraft,
  NO_SKILL,
  rangeChosen,
  resistanceChosen,
} from './choices';
import { pointsByLevel } from './costs';
import { descriptionOf, usualAbility } from './fields';
import type { Found } from './findings';
import { abilityName, levelOf } from './lines';
import { paidFor } from './row';
import { weaponLines } from './weapons';

export const abilityLevel = ({ row, parts }: Found): number =>
  Math.max(1, Math.floor(levelOf(row, parts) ?? 1));

/** An ability as the file and the player's `answer` have it. `armed` is `found` with any skill that holds its weapon. */
export function abilityOf(
  draft: GcsDraft,
  found: Found & { power: string },
  armed: Found,
  answer: string,
): AbilityDefinition & { level: number; points: number } {
  const { file, choices } = draft;
  const usual = usualAbility(abilityName(found), found.power);
  const level = abilityLevel(found);
  const resistedBy = resistanceChosen(draft, found);
  const attribute = SKILL_ATTRIBUTES.find((key) => key === answer);
  const rollsAt = attribute
    ? attributesOf(file, choices.attributes)[attribute]
    : answer === AS_WEAPON && weaponLevel(found);
  const hasSkill = !attribute && ![NO_SKILL, ALWAYS_ON, AS_WEAPON].includes(answer);
  const onUser = effectOnUser(found, found.power, level, file);
  // With a skill, a well-known shield is raised and kept up. Whatever else is passive still costs nothing.
  const isFree = hasSkill && !usual.onUser && isPassive(armed, file);
  const isAlwaysOn = answer === ALWAYS_ON || (hasSkill && usual.alwaysOn) || (isFree && !!onUser);
  const attack = asAttack(armed, resistedBy);
  return withChanges(
    { ...usual, level, points: paidFor(found.row) },
    {
      ...attack,
      onTarget: usual.onTarget ?? attack.onTarget,
      resistedBy,
      range: rangeChosen(draft, armed) ?? usual.range,
      qpCost: isFree && !isAlwaysOn ? 0 : usual.qpCost,
      rollsAt: rollsAt || undefined,
      alwaysOn: isAlwaysOn || undefined,
      onUser,
      pointsByLevel: pointsByLevel(found).map((points) => paidFor(found.row, points)),
      description: descriptionOf(found, ...weaponLines(armed)),
    },
  );
}
