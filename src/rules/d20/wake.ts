import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { takeSubdual } from './consequences';
import { followThrough } from './follow-through';
import { closeScene, openScene, tell } from './scene';
import type { D20Character } from './schema';
import { currentHitPoints, roomLeft } from './status';

type WakePlan = { subdual: number; knocksOut: boolean; refusal: string | null };

export function planWaking(character: D20Character): WakePlan {
  const { play, name } = character;
  const { passedOut } = play;
  const subdual = passedOut && !passedOut.hurt ? Math.max(passedOut.excess, -roomLeft(character)) : 0;
  return {
    subdual,
    knocksOut: play.subdual + subdual > currentHitPoints(character),
    refusal: passedOut ? null : `${name} has not passed out.`,
  };
}

function wake(character: D20Character, title: string, harmed: boolean): Outcome<D20Character> {
  const { subdual, refusal } = planWaking(character);
  if (refusal) refuse(refusal);
  const scene = openScene(character);
  scene.character.play.passedOut = null;
  tell(scene, harmed ? 'Woken by an ally.' : 'Came round unharmed.');
  if (harmed) takeSubdual(scene, subdual);
  followThrough(scene);
  return closeScene(scene, 'pool', title);
}

export const wakeWithAid = (character: D20Character): Outcome<D20Character> =>
  wake(character, 'Wake with aid', true);

export const comeRound = (character: D20Character): Outcome<D20Character> =>
  wake(character, 'Come round', false);
