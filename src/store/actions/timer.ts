import { runCommand } from '~/rules/command';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import { fairDie } from '~/store/engine/random';
import { asSitting, keepSitting } from '~/store/engine/timer-minutes';

export function beginSitting(id: string, length: number, speed: number): Promise<unknown> {
  const now = Date.now();
  return change((draft) => applyCommand(draft, id, { type: 'startTimer', length, speed }), {
    ...asSitting(id, now),
    now,
  });
}

type TimerCommand = 'pauseTimer' | 'resumeTimer' | 'stopTimer';

/** Does nothing to a sitting that has ended meanwhile, here or in another tab. */
export const steerSitting = (id: string, startedAt: number, type: TimerCommand): Promise<unknown> =>
  change(
    async (draft) => {
      const character = await draft.character(id, 'd20');
      if (character.play.timer?.startedAt !== startedAt) return;
      keepSitting(draft, character, runCommand(character, { type }, { roller: fairDie, now: draft.now }));
    },
    { ...asSitting(id, startedAt), background: true },
  );

/** Any change first credits the characters that it reads, so this one need only read. */
export const creditSitting = (id: string): Promise<unknown> =>
  change((draft) => draft.character(id), { background: true });
