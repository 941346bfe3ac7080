import type { Readings } from '~/rules/common/report';
import type { Band } from '~/ui/Gauge';

export const loadBands = ({ drain = 0, strain = 0 }: Readings): Band[] => [
  { value: drain, colour: 'drain' },
  { value: strain, colour: 'strain', hatched: true },
];
