import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { afterAction } from '~/rules/d20/play/after-action';
import { takeSubdual } from '~/rules/d20/play/consequences';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import { currentHitPoints, roomLeft } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';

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
  afterAction(scene);
  return closeScene(scene, 'pool', title);
}

export const wakeWithAid = (character: D20Character): Outcome<D20Character> =>
  wake(character, 'Wake with aid', true);

export const comeRound = (character: D20Character): Outcome<D20Character> =>
  wake(character, 'Come round', false);
