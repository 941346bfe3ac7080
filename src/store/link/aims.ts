import type { Command } from '~/rules/command';
import type { Report } from '~/rules/common/report';
import { dispatch } from '~/store/dispatch';

export { useTableTargets } from './party';

export const dispatchAimed = (id: string, command: Command, aimedAt: string[]): Promise<Report | undefined> =>
  dispatch(id, command, { aimedAt });
