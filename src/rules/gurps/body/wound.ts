import type { DamagePlan, DamageRequest } from '~/rules/common/body/damage';
import { DAMAGE_TYPE_NAMES, DAMAGE_TYPES, type DamageType } from '~/rules/common/body/damage-types';
import { LIMITS } from '~/rules/common/data/limits';
import { inForce, lineOf, situationOf, situationsOf } from '~/rules/common/effects/change-index';
import type { ChangesTo, LabelledChange } from '~/rules/common/effects/effects';
import { totalsByLabel } from '~/rules/common/effects/roll-changes';
import { add } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { changesOf } from './changes';
import { armourLayers, stops } from './defences';

/** Kept as a fraction, so that a third of 9 is exactly 3. */
type Multiplier = readonly [times: number, over?: number];
type Multipliers = Partial<Record<DamageType, Multiplier>>;

const USUAL: Multipliers = { 'pi-': [0.5], cut: [1.5], 'pi+': [1.5], imp: [2], 'pi++': [2] };

const TOLERANT: Record<string, Multipliers> = {
  homogenous: { imp: [1, 2], 'pi++': [1, 2], 'pi+': [1, 3], pi: [1, 5], 'pi-': [1, 10] },
  unliving: { imp: [1], 'pi++': [1], 'pi+': [1, 2], pi: [1, 3], 'pi-': [1, 5] },
};

const isPiercing = (type: DamageType): boolean => type.startsWith('pi');

const typeOf = ({ type }: DamageRequest): DamageType => DAMAGE_TYPES.find((known) => known === type) ?? 'cr';

const areaAttack = ({ label }: LabelledChange): string => situationOf({ label, when: 'an area attack' });

const isDiffuse = ({ which }: LabelledChange): boolean => which === 'diffuse';

type Lines = DamagePlan['lines'];

/** The DR that counts against a blow, with a line for each trait or piece of armour. */
function armourAgainst(
  character: GurpsCharacter,
  request: DamageRequest,
  changes: ChangesTo,
): [number, Lines] {
  const { divisor = 1 } = request;
  const layers = request.dr === undefined ? armourLayers(changes, typeOf(request), request.situations) : [];
  const own = request.dr ?? character.sheet.dr;
  const whole = Math.max(0, own + add(layers.map(({ value }) => value)));
  const dr = whole === 0 && divisor < 1 ? 1 : Math.floor(whole / divisor);
  const sources = totalsByLabel([
    ...(own > 0 && layers.length > 0 ? [{ label: 'DR', value: own }] : []),
    ...layers,
  ]);
  const working = sources.map(({ label, value }) => `${label} ${figure(value)}`).join(', ');
  const label = `DR${working && ` (${working})`}${divisor === 1 ? '' : `, divided by ${divisor}`}`;
  return [dr, [{ label, value: figure(0 - dr) }]];
}

/** The injury of one blow, and the working that leads to it. */
export type Wound = { type: DamageType; injury: number; lines: Lines };

export function woundFrom(character: GurpsCharacter, request: DamageRequest): Wound {
  const changes = changesOf(character);
  const type = typeOf(request);
  const { amount, multiplier, situations = [] } = request;
  const [dr, lines] = armourAgainst(character, request, changes);

  const tolerances = inForce(changes, 'tolerance', situations);
  const [tolerance] = Object.keys(TOLERANT).flatMap((kind) =>
    tolerances.filter(({ which }) => which === kind && !multiplier && TOLERANT[kind]?.[type]),
  );
  const [times, over] = multiplier
    ? [multiplier]
    : ((tolerance ? TOLERANT[tolerance.which] : USUAL)?.[type] ?? [1]);
  const name = DAMAGE_TYPE_NAMES[type];
  lines.push({
    label: tolerance ? `${name}, ${tolerance.label}` : name,
    value: `× ${times}${over ? `/${over}` : ''}`,
  });

  let through = Math.max(0, amount - dr) * times;
  for (const { label, value } of inForce(changes, 'vulnerability', situations).map(lineOf)) {
    through *= Math.max(1, value);
    lines.push({ label, value: `× ${Math.max(1, value)}` });
  }

  const diffuse = tolerances.find((change) => isDiffuse(change) && !situations.includes(areaAttack(change)));
  const most = !diffuse ? LIMITS.amount : type === 'imp' || isPiercing(type) ? 1 : 2;
  if (diffuse) lines.push({ label: diffuse.label, value: `at most ${most}` });
  const injury = through > 0 ? Math.min(most, Math.max(1, Math.floor(through / (over ?? 1)))) : 0;
  return { type, injury, lines };
}

/** What could be tapped to change this blow. */
export function woundSituations(character: GurpsCharacter, request: DamageRequest): string[] {
  const changes = changesOf(character);
  const armour = changes
    .every('dr')
    .filter((change) => request.dr === undefined && stops(change, typeOf(request)));
  return [
    ...situationsOf([
      ...armour,
      ...(['vulnerability', 'tolerance', 'shock'] as const).flatMap(changes.every),
    ]),
    ...new Set(changes.every('tolerance').filter(isDiffuse).map(areaAttack)),
  ];
}
