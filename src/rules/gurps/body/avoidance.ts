import { type Roller, THREE_D6 } from '~/rules/common/dice/dice';
import { type Odds, oddsOf } from '~/rules/common/dice/odds';
import type { Avoidance, AvoidancePlan, LandRequest } from '~/rules/common/rolls/avoidance';
import type { Sum } from '~/rules/common/rolls/modifiers';
import type { Offer } from '~/rules/common/rolls/offer';
import { ATTRIBUTE_NAMES } from '~/rules/gurps/psi/ability';
import { resistanceSum } from '~/rules/gurps/psi/resistance';
import {
  beatsResistance,
  forcedOdds,
  marginOf,
  RULE_OF_16,
  successRoll,
  type Tested,
} from '~/rules/gurps/rolls/check-odds';
import { defenceVerdict, planRoll } from '~/rules/gurps/rolls/checks';
import { defenceRolls } from '~/rules/gurps/rolls/sheet-rolls';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** One roll by which a target might escape an offer. */
type Escape = {
  key: string;
  name: string;
  level: Sum;
  odds: Odds;
  judge: (tested: Tested) => { avoided: boolean; verdict: string };
};

/** Where the sheet has nothing of the name that resists, the table picks among these. */
const STAND_INS = [ATTRIBUTE_NAMES.will, ATTRIBUTE_NAMES.ht];

function resistances(target: GurpsCharacter, use: NonNullable<Offer['resistance']>): Escape[] {
  return (resistanceSum(target, use.by, use.power) ? [use.by] : STAND_INS).flatMap((name) => {
    const level = resistanceSum(target, name, use.power);
    if (!level) return [];
    const theirs = marginOf(Math.min(use.level, Math.max(RULE_OF_16, level.total)), use.natural);
    const resists = (margin: number): boolean => !beatsResistance(theirs, margin);
    return {
      key: name,
      name,
      level,
      odds: oddsOf(THREE_D6, (natural) => resists(marginOf(level.total, natural))),
      judge: ({ margin }) => ({
        avoided: resists(margin),
        verdict: resists(margin) ? 'Resisted' : 'Failed to resist',
      }),
    };
  });
}

/** Dodge comes first. Nothing ranged is parried, and whoever is down has no defence at all. */
const defences = (target: GurpsCharacter, { ranged }: Offer): Escape[] =>
  defenceRolls(target).flatMap((roll) => {
    const { key, name, detail } = roll;
    const { sum, refusal } = planRoll(target, { key });
    if (refusal || (ranged && key.startsWith('parry'))) return [];
    return {
      key,
      name: detail ? `${name} with ${detail}` : name,
      level: sum,
      odds: forcedOdds(sum.total),
      judge: (tested) => ({
        avoided: tested.success,
        verdict: tested.success ? defenceVerdict(roll, tested) : 'Hit',
      }),
    };
  });

function escapes(target: GurpsCharacter, { offer, roll }: LandRequest): { all: Escape[]; chosen?: Escape } {
  const isBlow = offer.defence || offer.hitsAc !== undefined;
  const all = offer.resistance
    ? resistances(target, offer.resistance)
    : isBlow
      ? defences(target, offer)
      : [];
  // With several targets, one may lack the defence that was picked.
  return { all, chosen: roll === null ? undefined : (all.find(({ key }) => key === roll) ?? all[0]) };
}

export function planAvoidance(target: GurpsCharacter, request: LandRequest): AvoidancePlan {
  const { all, chosen } = escapes(target, request);
  return {
    reaches: true,
    roll: chosen ? { name: `${chosen.name} ${chosen.level.total}`, dice: THREE_D6, odds: chosen.odds } : null,
    choices:
      all.length > 1 ? all.map(({ key, name, level }) => ({ key, name: `${name} ${level.total}` })) : [],
    damage: request.offer.damage ?? null,
  };
}

export function avoid(target: GurpsCharacter, request: LandRequest, roller: Roller): Avoidance {
  const { chosen } = escapes(target, request);
  const damage = request.offer.damage ?? null;
  if (!chosen) return { rolls: [], verdict: damage ? 'Hit' : 'Affected', avoided: false, damage };
  const tested = successRoll(chosen.name, chosen.level, roller, request.dice?.main);
  const { avoided, verdict } = chosen.judge(tested);
  return { rolls: [tested.record], verdict, avoided, damage: avoided ? null : damage };
}
