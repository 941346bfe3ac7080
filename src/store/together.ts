import type { Command } from '~/rules/command';
import type { LandRequest } from '~/rules/common/avoidance';
import { landedResult } from '~/rules/landing';
import { change } from './actions';
import { applyCommand } from './dispatch';

/** Sends each character their command, as one undo step. If one refuses, nothing changes for anyone. */
export const dispatchEach = (commands: [id: string, command: Command][], label?: string): Promise<unknown> =>
  change((draft) => Promise.all(commands.map(([id, command]) => applyCommand(draft, id, command))), {
    label,
  });

/** Lands one result on its targets, and tells the attacker's journal how each fared, as one undo step. */
export const landResult = (
  attackerId: string,
  cause: string,
  requests: [targetId: string, request: LandRequest][],
  label: string,
): Promise<unknown> =>
  change(
    async (draft) => {
      const results = [];
      for (const [id, request] of requests)
        results.push(landedResult(await applyCommand(draft, id, { type: 'land', ...request })));
      await applyCommand(draft, attackerId, { type: 'landed', cause, results });
    },
    { label },
  );
