import { expect, test } from 'vitest';
import { SYSTEM_RULES } from '~/rules/systems';
import { db } from '~/storage/db';
import { passTogether } from '~/store/actions/table';
import { addCharacter } from '~/store/engine/change';
import { useStore } from '~/store/store';
import { psionist, telepath } from '../party';

test('a write that meets a system not yet loaded fetches it, and happens once', async () => {
  await addCharacter(psionist('Ada'));
  await addCharacter(telepath('Bryn'));
  const steps = await db.steps.count();
  SYSTEM_RULES.gurps.current = undefined;

  await passTogether(['ada', 'bryn'], { activity: 'awake', seconds: 600 });
  expect(useStore.getState().alert).toBeNull();
  expect((await db.characters.toArray()).map(({ play }) => play.clock)).toEqual([600, 600]);
  expect(await db.steps.count()).toBe(steps + 1);
});
