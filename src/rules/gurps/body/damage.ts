import { minBy } from 'es-toolkit';
import {
  type DamageOption,
  type DamagePlan,
  type DamageRequest,
  type HealRequest,
  planFrom,
} from '~/rules/common/body/damage';
import { DAMAGE_TYPE_NAMES, DAMAGE_TYPES } from '~/rules/common/body/damage-types';
import { playable } from '~/rules/common/character';
import { inForce } from '~/rules/common/effects/change-index';
import type { LabelledChange } from '~/rules/common/effects/effects';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITY_NAMES, report } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import { callForRolls } from '~/rules/gurps/play/consequences';
import { happening } from '~/rules/gurps/play/events';
import { reconcile } from '~/rules/gurps/play/reconcile';
import { hpStep, isDead, minimums, readings } from '~/rules/gurps/play/status';
import { type GurpsCharacter, MOST_SHOCK } from '~/rules/gurps/schema';
import { changesOf } from './changes';
import { fatigueToll } from './fatigue';
import { type Wound, woundFrom, woundSituations } from './wound';

export const DAMAGE_OPTIONS: readonly DamageOption[] = DAMAGE_TYPES.map((key) => ({
  key,
  label: DAMAGE_TYPE_NAMES[key],
}));

const HEALED = ['hp', 'fp'] as const;
export const HEAL_OPTIONS: readonly DamageOption[] = HEALED.map((key) => ({
  key,
  label: QUANTITY_NAMES[key],
}));

const woundWords = ({ type, injury }: Wound): string => `${injury} ${type === 'fat' ? 'fatigue' : 'injury'}`;

const USUAL_MOST_SHOCK = 4;

/** Takes the HP of one blow from a playable character, with its shock and any major wound. */
function injure(character: GurpsCharacter, injury: number, shockTimes: number): void {
  const { sheet, play } = character;
  play.spent.hp += Math.min(injury, readings(character).hp - minimums(sheet).hp);
  const most = Math.min(MOST_SHOCK, USUAL_MOST_SHOCK * shockTimes);
  const shock = Math.floor(injury / hpStep(sheet)) * shockTimes;
  for (const key of ['shock', 'newShock'] as const)
    play[key] = Math.max(play[key], Math.min(most, play[key] + shock));
  if (2 * injury > sheet.attributes.hp) callForRolls(character, ['majorWound']);
}

/** Where several traits speak of shock, the hardiest counts. */
const shockTrait = (character: GurpsCharacter, { situations }: DamageRequest): LabelledChange | undefined =>
  minBy(inForce(changesOf(character), 'shock', situations), ({ value }) => value);

const DUE_NOTICES = {
  death: 'Must roll HT or die.',
  majorWound: 'A major wound: must roll HT or be stunned and fall down.',
  consciousness: 'Must roll HT each turn to stay conscious.',
  willToAct: 'Must roll Will to act, or collapse.',
} as const;

export function takeDamage(before: GurpsCharacter, request: DamageRequest): Outcome<GurpsCharacter> {
  const wound = woundFrom(before, request);
  const changed = playable(before);
  if (wound.type === 'fat') {
    const toll = fatigueToll(before, wound.injury);
    changed.play.spent.fp += toll.fp;
    changed.play.spent.hp += toll.hp;
  } else {
    injure(changed, wound.injury, Math.max(0, shockTrait(before, request)?.value ?? 1));
  }
  const { character, events } = reconcile(before, changed);

  const { shock, rollsDue } = character.play;
  const count = (all: readonly string[], kind: string): number => all.filter((one) => one === kind).length;
  const blow = `${request.amount} ${DAMAGE_TYPE_NAMES[wound.type].toLowerCase()}`;
  const told =
    wound.injury > 0 ? `Takes ${woundWords(wound)} from ${blow}.` : `Takes no injury from ${blow}.`;
  return {
    character,
    report: report('pool', woundWords(wound), {
      events: [
        happening(character, told, 'damaged'),
        ...events,
        ...(shock > before.play.shock
          ? [happening(character, `Shock: −${shock} to DX and IQ.`, 'weakened')]
          : []),
        ...Object.entries(DUE_NOTICES)
          .filter(([kind]) => count(rollsDue, kind) > count(before.play.rollsDue, kind))
          .map(([, text]) => happening(character, text, 'rollDue')),
      ],
    }),
  };
}

const healedPool = ({ type }: HealRequest): (typeof HEALED)[number] =>
  HEALED.find((pool) => pool === type) ?? 'hp';

const healing = ({ play }: GurpsCharacter, request: HealRequest): number =>
  Math.min(request.amount, play.spent[healedPool(request)]);

export function heal(before: GurpsCharacter, request: HealRequest): Outcome<GurpsCharacter> {
  if (isDead(before)) refuse(`${before.name} is dead.`);
  const pool = healedPool(request);
  const healed = healing(before, request);
  const changed = playable(before);
  changed.play.spent[pool] -= healed;
  const { character, events } = reconcile(before, changed);
  const words = `${healed} ${QUANTITY_NAMES[pool]}`;
  const told = happening(
    character,
    healed > 0 ? `Regains ${words}.` : `Has no ${QUANTITY_NAMES[pool]} to regain.`,
    'healed',
  );
  return { character, report: report('pool', `Heal ${words}`, { events: [told, ...events] }) };
}

const poolWords = (character: GurpsCharacter, pool: 'hp' | 'fp'): string =>
  `${figure(readings(character)[pool])} ${QUANTITY_NAMES[pool]}`;

export function planDamage(character: GurpsCharacter, request: DamageRequest): DamagePlan {
  const wound = woundFrom(character, request);
  const { type, injury } = wound;
  const pool = type === 'fat' ? 'fp' : 'hp';
  const shock = injury > 0 && type !== 'fat' && shockTrait(character, request);
  return planFrom(
    character,
    () => takeDamage(character, request),
    (after) => ({
      after: readings(after),
      summary: woundWords(wound),
      lines: [
        ...wound.lines,
        ...(shock
          ? [{ label: shock.label, value: shock.value > 0 ? `shock × ${shock.value}` : 'no shock' }]
          : []),
        {
          label: type === 'fat' ? 'Fatigue' : 'Injury',
          value: `${injury}, leaving ${poolWords(after, pool)}`,
        },
      ],
    }),
    woundSituations(character, request),
  );
}

export function planHeal(character: GurpsCharacter, request: HealRequest): DamagePlan {
  const healed = healing(character, request);
  return planFrom(
    character,
    () => heal(character, request),
    (after) => ({
      after: readings(after),
      summary: `${healed} healing`,
      lines: [{ label: 'Healed', value: `${healed}, making ${poolWords(after, healedPool(request))}` }],
    }),
  );
}
