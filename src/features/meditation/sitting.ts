import type { Outcome } from '~/rules/common/report';
import type { D20Character, Timer } from '~/rules/d20/schema';
import { creditTimer, isDue, startTimer } from '~/rules/d20/timer';
import type { CommitOptions } from '~/storage/commit';
import { act, change } from '~/store/actions';

/** Everything that one timer does is one undo step. */
const asOneStep = (id: string, startedAt: number): CommitOptions => ({
  label: 'timed sitting',
  gesture: `sitting ${id} ${startedAt}`,
});

export function beginSitting(character: D20Character, length: number, speed: number): Promise<unknown> {
  const now = Date.now();
  return act(character, (stored) => startTimer(stored, length, speed, now), asOneStep(character.id, now));
}

export type TimerRule = (character: D20Character, now: number) => Outcome<D20Character>;

/** Pauses, resumes, stops or credits. Only what has something to tell is written in the journal. */
export function runTimer(id: string, { startedAt }: Timer, rule: TimerRule): Promise<unknown> {
  const background = rule === creditTimer;
  return change(
    async (draft) => {
      const character = await draft.character(id, 'd20');
      const { timer } = character.play;
      // Another tab may have got here first.
      if (timer?.startedAt !== startedAt || (background && !isDue(timer, draft.now))) return;
      const outcome = rule(character, draft.now);
      if (outcome.report.events.length > 0 || !outcome.character.play.timer) draft.record(character, outcome);
      else draft.put('characters', { ...outcome.character, updatedAt: draft.now });
    },
    { ...asOneStep(id, startedAt), background },
  );
}
