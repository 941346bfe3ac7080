import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { takeSubdual } from './overload';
import { closeScene, openScene, tell } from './scene';
import type { D20Character } from './schema';
import { threshold } from './sheet';
import { currentHitPoints, load } from './status';

type WakePlan = { subdual: number; knocksOut: boolean; refusal: string | null };

export function planWaking(character: D20Character): WakePlan {
  const { play, sheet, name } = character;
  const { passedOut } = play;
  const excessNow = load(character) - threshold(sheet).total;
  const subdual = passedOut && !passedOut.hurt ? Math.max(passedOut.excess, excessNow) : 0;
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
  return closeScene(scene, 'pool', title);
}

export const wakeWithAid = (character: D20Character): Outcome<D20Character> =>
  wake(character, 'Wake with aid', true);

export const comeRound = (character: D20Character): Outcome<D20Character> =>
  wake(character, 'Come round', false);
