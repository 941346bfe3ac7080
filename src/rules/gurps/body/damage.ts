import {
  type DamageOption,
  type DamagePlan,
  type DamageRequest,
  type HealRequest,
  planFrom,
} from '~/rules/common/body/damage';
import { DAMAGE_TYPE_NAMES, DAMAGE_TYPES, type DamageType } from '~/rules/common/body/damage-types';
import { playable } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITY_NAMES, report } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import { callForRolls } from '~/rules/gurps/play/consequences';
import { happening } from '~/rules/gurps/play/events';
import { reconcile } from '~/rules/gurps/play/reconcile';
import { hpStep, isDead, minimums, readings } from '~/rules/gurps/play/status';
import { type GurpsCharacter, MOST_SHOCK } from '~/rules/gurps/schema';
import { damageResistance } from './defences';
import { fatigueToll } from './fatigue';

export const DAMAGE_OPTIONS: readonly DamageOption[] = DAMAGE_TYPES.map((key) => ({
  key,
  label: DAMAGE_TYPE_NAMES[key],
}));

const HEALED = ['hp', 'fp'] as const;
export const HEAL_OPTIONS: readonly DamageOption[] = HEALED.map((key) => ({
  key,
  label: QUANTITY_NAMES[key],
}));

const MULTIPLIERS: Partial<Record<DamageType, number>> = {
  'pi-': 0.5,
  cut: 1.5,
  'pi+': 1.5,
  imp: 2,
  'pi++': 2,
};

const typeOf = ({ type }: DamageRequest): DamageType => DAMAGE_TYPES.find((known) => known === type) ?? 'cr';

type Wound = { type: DamageType; dr: number; multiplier: number; injury: number };

/** The DR that counts, and the injury that gets through it. */
function woundFrom(character: GurpsCharacter, request: DamageRequest): Wound {
  const type = typeOf(request);
  const { amount, divisor = 1, multiplier = MULTIPLIERS[type] ?? 1 } = request;
  const dr = Math.floor((request.dr ?? damageResistance(character).total) / divisor);
  const injury = amount > dr ? Math.max(1, Math.floor((amount - dr) * multiplier)) : 0;
  return { type, dr, multiplier, injury: Math.min(injury, LIMITS.amount) };
}

const woundWords = ({ type, injury }: Wound): string => `${injury} ${type === 'fat' ? 'fatigue' : 'injury'}`;

/** Takes the HP of one blow from a playable character, with its shock and any major wound. */
function injure(character: GurpsCharacter, injury: number): void {
  const { sheet, play } = character;
  play.spent.hp += Math.min(injury, readings(character).hp - minimums(sheet).hp);
  const shock = Math.floor(injury / hpStep(sheet));
  play.shock = Math.min(MOST_SHOCK, play.shock + shock);
  play.newShock = Math.min(MOST_SHOCK, play.newShock + shock);
  if (2 * injury > sheet.attributes.hp) callForRolls(character, ['majorWound']);
}

const DUE_NOTICES = {
  death: 'Must roll HT or die.',
  majorWound: 'A major wound: must roll HT or be stunned.',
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
    injure(changed, wound.injury);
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
  const { type, dr, multiplier, injury } = wound;
  const pool = type === 'fat' ? 'fp' : 'hp';
  const divided = request.divisor && request.divisor !== 1 ? `, divided by ${request.divisor}` : '';
  return planFrom(
    character,
    () => takeDamage(character, request),
    (after) => ({
      after: readings(after),
      summary: woundWords(wound),
      lines: [
        { label: `DR${divided}`, value: figure(0 - dr) },
        { label: DAMAGE_TYPE_NAMES[type], value: `× ${multiplier}` },
        {
          label: type === 'fat' ? 'Fatigue' : 'Injury',
          value: `${injury}, leaving ${poolWords(after, pool)}`,
        },
      ],
    }),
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
