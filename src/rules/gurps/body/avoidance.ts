import { type Roller, THREE_D6 } from '~/rules/common/dice/dice';
import { oddsOf } from '~/rules/common/dice/odds';
import type { Avoidance, AvoidancePlan, LandRequest } from '~/rules/common/rolls/avoidance';
import { damageAsRuled } from '~/rules/common/rolls/avoidance';
import type { Modifier, Sum } from '~/rules/common/rolls/modifiers';
import { sum, sumOf, sumOfSome } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { ATTRIBUTE_NAMES } from '~/rules/gurps/psi/ability';
import type { Resistance } from '~/rules/gurps/psi/resistance';
import { resistanceSum } from '~/rules/gurps/psi/resistance';
import { beatsResistance, marginOf, RULE_OF_16, successRoll } from '~/rules/gurps/rolls/check-odds';
import { defenceVerdict, planRoll } from '~/rules/gurps/rolls/checks';
import { defenceRolls } from '~/rules/gurps/rolls/sheet-rolls';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** One roll by which a target might escape an offer. */
type Escape = {
  key: string;
  name: string;
  level: Sum;
  situational: Modifier[];
  /** Whether these dice escape it, and the word for that. */
  judge: (natural: number) => { avoided: boolean; verdict: string };
};

/** Where the sheet has nothing of the name that resists, the table picks among these. */
const STAND_INS = [ATTRIBUTE_NAMES.will, ATTRIBUTE_NAMES.ht];

function resistances(
  target: GurpsCharacter,
  { offer: { resistance: use, judged }, situations }: LandRequest,
): Escape[] {
  if (!use) return [];
  const against = (name: string, own: Resistance): Escape => {
    const level = sumOf([
      ...own.parts,
      ...sumOfSome([{ label: 'Named modifiers', value: use.modifier ?? 0 }]).parts,
    ]);
    const theirs = marginOf(Math.min(use.level, Math.max(RULE_OF_16, level.total)), use.natural);
    return {
      key: name,
      name,
      level,
      situational: own.situational,
      judge(natural) {
        const avoided = !beatsResistance(theirs, marginOf(level.total, natural));
        return { avoided, verdict: avoided ? 'Resisted' : 'Failed to resist' };
      },
    };
  };
  const own = resistanceSum(target, use.by, use.power, situations);
  if (own) return [against(use.by, own)];
  // The player typed what the sheet lacks.
  if (judged !== undefined) {
    const name = use.by || 'Resistance';
    return [against(name, { ...sum({ label: name, value: judged - (use.modifier ?? 0) }), situational: [] })];
  }
  return STAND_INS.flatMap((name) => {
    const level = resistanceSum(target, name, use.power, situations);
    return level ? against(name, level) : [];
  });
}

/** Dodge comes first. Nothing ranged is parried, and whoever is down has no defence at all. */
const defences = (target: GurpsCharacter, { offer: { ranged }, situations }: LandRequest): Escape[] =>
  defenceRolls(target).flatMap((roll) => {
    const { key, name, detail } = roll;
    const { sum, refusal, situational = [] } = planRoll(target, { key, situations });
    if (refusal || (ranged && key.startsWith('parry'))) return [];
    return {
      key,
      name: detail ? `${name} with ${detail}` : name,
      level: sum,
      situational,
      judge(natural) {
        const avoided = marginOf(sum.total, natural) >= 0;
        return { avoided, verdict: avoided ? defenceVerdict(roll, { success: true }) : 'Hit' };
      },
    };
  });

function escapes(target: GurpsCharacter, request: LandRequest): { all: Escape[]; chosen?: Escape } {
  const { offer, roll } = request;
  const all = offer.resistance
    ? resistances(target, request)
    : offer.defence
      ? defences(target, request)
      : [];
  // With several targets, one may lack the defence that was picked.
  return { all, chosen: roll === null ? undefined : (all.find(({ key }) => key === roll) ?? all[0]) };
}

export function planAvoidance(target: GurpsCharacter, request: LandRequest): AvoidancePlan {
  const { all, chosen } = escapes(target, request);
  const plan = {
    situations: chosen?.situational ?? [],
    damage: damageAsRuled(request.offer.damage, request),
  };
  const fallen = request.offer.resistance?.theirs;
  if (chosen && fallen) {
    const { avoided, verdict } = chosen.judge(fallen);
    return {
      ...plan,
      reaches: !avoided,
      judged: { label: chosen.name, total: chosen.level.total, verdict },
      roll: null,
      choices: [],
    };
  }
  const nameOf = ({ name, level }: Escape): string => `${name} ${figure(level.total)}`;
  return {
    ...plan,
    reaches: true,
    judged: null,
    roll: chosen
      ? {
          name: nameOf(chosen),
          dice: THREE_D6,
          odds: oddsOf(THREE_D6, (natural) => chosen.judge(natural).avoided),
        }
      : null,
    choices: all.length > 1 ? all.map((one) => ({ key: one.key, name: nameOf(one) })) : [],
  };
}

export function avoid(target: GurpsCharacter, request: LandRequest, roller: Roller): Avoidance {
  const { chosen } = escapes(target, request);
  const damage = damageAsRuled(request.offer.damage, request);
  if (!chosen) return { rolls: [], verdict: damage ? 'Hit' : 'Affected', avoided: false, damage };
  const { record } = successRoll(
    chosen.name,
    chosen.level,
    roller,
    request.offer.resistance?.theirs ?? request.dice?.main,
  );
  const { avoided, verdict } = chosen.judge(record.natural);
  return { rolls: [record], verdict, avoided, damage: avoided ? null : damage };
}
