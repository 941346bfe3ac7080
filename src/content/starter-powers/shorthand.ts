import { type Component, definePower, type PowerDefinition } from '~/rules/d20/power';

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
