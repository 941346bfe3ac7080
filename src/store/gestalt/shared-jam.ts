import type { JamRequest } from '~/rules/gurps/psi/jam';
import { rollJam } from './jam';

export const sendJam = (jammerId: string, request: JamRequest, from: string, to: string): Promise<unknown> =>
  rollJam(jammerId, { ...request, rivalName: '', rival: 'elsewhere' }, { from, to });
export * from './gestalts';
