import { type Change, type Growing, type PowerEffect, perLevel } from '~/rules/common/effects/effects';
import { type Component, definePower, type PowerDefinition } from '~/rules/d20/psi/power';

type Fields = Omit<Partial<PowerDefinition>, 'components'> & { name: string; needs?: Component[] };

export const powersOf = (discipline: string, powers: Fields[]): PowerDefinition[] =>
  powers.map(({ needs = [], ...fields }) =>
    definePower({
      ...fields,
      discipline,
      components: {
        verbal: needs.includes('verbal'),
        somatic: needs.includes('somatic'),
        other: needs.includes('other'),
      },
    }),
  );

type Effect = NonNullable<PowerDefinition['effect']>;

export const plusRanks = (count: number, sides: number, label: string): Effect => ({
  label,
  count,
  sides,
  perRanks: null,
  plusRanks: true,
});

export const diePer = (perRanks: number, sides: number, label: string): Effect => ({
  label,
  count: 1,
  sides,
  perRanks,
  plusRanks: false,
});

type Target = [to: Change['to'], which?: string];

/** An effect on the power's user that adds half their Ranks to each of these. */
export const halfRanksTo = (...targets: Target[]): PowerEffect => ({
  name: '',
  changes: targets.map(([to, which = '']) => ({ to, which, value: perLevel(1, 2) })),
  lasts: null,
});

/** An effect on a target, which lasts until it is ended. */
export const leaves = (name: string, ...changes: [Growing, ...Target][]): PowerEffect => ({
  name,
  changes: changes.map(([value, to, which = '']) => ({ to, which, value })),
  lasts: null,
});
