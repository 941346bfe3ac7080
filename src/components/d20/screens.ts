import type { PowerGroup, PowerLine, SystemScreens } from '~/components/system-screens';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { roughDuration } from '~/rules/common/time/time';
import { heldName } from '~/rules/d20/play/status';
import { isMaintaining } from '~/rules/d20/psi/activation-plan';
import type { Power } from '~/rules/d20/psi/power';
import { saveDc } from '~/rules/d20/psi/power-numbers';
import type { D20Character } from '~/rules/d20/schema';
import { isUsable, strainOf } from '~/rules/d20/sheet/numbers';
import { powerLine } from '~/rules/d20/sheet/words';
import { ActivationPanel } from './ActivationPanel';
import { Corrections } from './Corrections';
import { LoadGauge } from './LoadGauge';
import { LoadMeters } from './LoadMeters';
import { Waking } from './Waking';
import { Wounds } from './Wounds';

function tagOf(character: D20Character, power: Power): Pick<PowerLine, 'tag' | 'colour' | 'held'> {
  if (!isUsable(character.sheet, power)) return { tag: `Needs Rank ${power.rank}`, colour: 'muted' };
  if (power.drain === null) return { tag: 'Always on', colour: 'muted' };
  if (isMaintaining(character, power)) return { tag: 'Held', colour: 'strain', held: true };
  const strain = strainOf(power);
  if (strain > 0 && power.drain === 0) return { tag: `Strain ${strain}`, colour: 'strain' };
  return { tag: `Drain ${power.drain}${strain > 0 ? ` Strain\u00a0${strain}` : ''}`, colour: 'drain' };
}

/** What can be used comes first. */
function powerGroups(character: D20Character): PowerGroup[] {
  const { sheet } = character;
  return sheet.disciplines
    .toSorted((a, b) => Number(b.ranks > 0) - Number(a.ranks > 0))
    .map(({ id, name, ranks }) => ({
      id,
      name,
      title: `${name} ${ranks}`,
      powers: sheet.powers
        .filter((power) => power.disciplineId === id)
        .sort((a, b) => Number(isUsable(sheet, b)) - Number(isUsable(sheet, a)))
        .map((power) => ({
          id: power.id,
          name: power.name,
          detail: powerLine(power, saveDc(character, power)?.total),
          ...tagOf(character, power),
        })),
    }))
    .filter(({ powers }) => powers.length > 0);
}

export const D20_SCREENS: SystemScreens<D20Character> = {
  activities: ['meditate'],
  hasArmour: false,
  pools: () => ['drain'],
  powerGroups: memoizeByObject(powerGroups),
  held: (character) =>
    character.play.maintained.map((held) => {
      const seconds = character.play.clock - held.since;
      return {
        id: held.id,
        name: heldName(character, held),
        details: [
          held.subject,
          `Strain ${held.strain}`,
          seconds > 0 && `held ${roughDuration(seconds, 'short')}`,
        ],
      };
    }),
  PowerPanel: ActivationPanel,
  PsiGauge: LoadGauge,
  PsiMeters: LoadMeters,
  Corrections,
  Troubles: Wounds,
  WayBack: Waking,
};
