import type { Command } from '~/rules/command';
import type { LandedResult } from '~/rules/common/commands';
import type { LandRequest } from '~/rules/common/rolls/avoidance';
import { landedResult } from '~/rules/landing';
import { type ChangeOptions, change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import type { Draft } from '~/store/engine/draft';

/** Sends each character their command, as one undo step. If one refuses, nothing changes for anyone. */
export const dispatchEach = (
  commands: [id: string, command: Command][],
  options?: ChangeOptions,
): Promise<unknown> =>
  change(async (draft) => {
    await draft.prefetch(
      'characters',
      commands.map(([id]) => id),
    );
    // One at a time, since several may write the same encounter.
    for (const [id, command] of commands) await applyCommand(draft, id, command);
  }, options);

type Landings = [targetId: string, request: LandRequest][];

/** Lands one result on its targets, and tells the attacker's journal how each fared. */
export async function applyLandings(
  draft: Draft,
  attackerId: string,
  cause: string,
  requests: Landings,
): Promise<LandedResult[]> {
  const results = [];
  for (const [id, request] of requests)
    results.push(landedResult(await applyCommand(draft, id, { type: 'land', ...request })));
  await applyCommand(draft, attackerId, { type: 'landed', cause, results });
  return results;
}

export const landResult = (
  attackerId: string,
  cause: string,
  requests: Landings,
  label: string,
): Promise<unknown> => change((draft) => applyLandings(draft, attackerId, cause, requests), { label });
