import { diceName } from '~/rules/common/dice';
import { counted } from '~/rules/common/words';
import type { Ability, Power, PowerDefinition } from './power';

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const SAVE_NAMES: Record<NonNullable<Power['save']>, string> = {
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
};

type AnyPower = Omit<PowerDefinition, 'discipline'>;

const RANGE_NAMES = { personal: 'Personal', touch: 'Touch', unlimited: 'Unlimited' };

export const rangeName = (range: Power['range']): string =>
  typeof range === 'number' ? `${range} ft` : RANGE_NAMES[range];

export const costLine = ({ drain }: Pick<Power, 'drain'>): string =>
  drain === null ? 'Granted' : `Drain ${drain}`;

function rollName({ against, dc }: AnyPower): string {
  if (against === 'ac') return 'against AC';
  if (against === 'opposed') return 'opposed';
  return against === 'dc' && dc !== null ? `DC ${dc}` : '';
}

/** "25 ft · against AC". Given the save DC, it says "Will DC 12" in place of "Will save". */
export function powerLine(power: AnyPower, saveDc?: number): string {
  const save = power.save && `${SAVE_NAMES[power.save]} ${saveDc === undefined ? 'save' : `DC ${saveDc}`}`;
  const maintained = power.maintained && power.drain !== null && 'maintained';
  return [rangeName(power.range), power.area, rollName(power), save, maintained].filter(Boolean).join(' · ');
}

/** "1d4 + Ranks damage", "1d6 per 2 Ranks healing". */
export function effectLine(effect: NonNullable<Power['effect']>): string {
  const { perRanks, plusRanks, label } = effect;
  const per = perRanks && `per ${perRanks === 1 ? 'Rank' : counted(perRanks, 'Rank')}`;
  return [diceName(effect), per, plusRanks && '+ Ranks', label].filter(Boolean).join(' ');
}
