import { inForce } from '~/rules/common/effects/change-index';
import type { LabelledChange } from '~/rules/common/effects/effects';
import type { Countdown } from '~/rules/common/time/due';
import { counted } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { type Scene, tally } from '~/rules/d20/play/scene';
import { ROUND } from '~/rules/d20/schema';

function mend(scene: Scene, { to, label, value }: LabelledChange): void {
  const { play } = scene.character;
  const subdual = Math.min(play.subdual, value);
  const hp = to === 'fastHealing' ? Math.min(play.damage, value - subdual) : 0;
  play.subdual -= subdual;
  play.damage -= hp;
  if (subdual > 0)
    tally(scene, `${label} subdual`, subdual, (n) => `${label} healed ${n} subdual damage.`, 'healed');
  if (hp === 0) return;
  play.stable = true;
  tally(scene, `${label} hp`, hp, (n) => `${label} healed ${counted(n, 'hit point')}.`, 'healed');
}

/** Regeneration and fast healing, while there is anything for them to heal. */
export function roundByRoundHealing(scene: Scene): Countdown[] {
  const { play } = scene.character;
  const { changesTo } = affectedSheet(scene.character);
  const healers = [
    ...(play.subdual > 0 ? inForce(changesTo, 'regeneration') : []),
    ...(play.subdual + play.damage > 0 ? inForce(changesTo, 'fastHealing') : []),
  ].filter(({ value }) => value > 0);
  if (healers.length === 0) return [];
  return [
    {
      dueIn: () => ROUND - (play.roundCount ?? 0),
      pass(seconds) {
        play.roundCount = ((play.roundCount ?? 0) + seconds) % ROUND;
      },
      fire() {
        for (const healer of healers) mend(scene, healer);
      },
    },
  ];
}
