import { effectLines } from '~/components/editors/PowerEffects';
import { dotted, signed } from '~/rules/common/words';
import type { Power } from '~/rules/d20/psi/power';
import { rollBonus, saveDc } from '~/rules/d20/psi/power-numbers';
import type { D20Character } from '~/rules/d20/schema';
import { isGranted, isUsable } from '~/rules/d20/sheet/numbers';
import { costLine, effectLine, powerLine } from '~/rules/d20/sheet/words';
import { D20_RULES } from '~/rules/d20/system';
import type { Figure, RowData } from '../SheetRow';

export function powerRow(character: D20Character, power: Power): RowData {
  const { id, name, rank, effect } = power;
  const detail = dotted([
    `Rank ${rank}`,
    powerLine(power),
    effect && effectLine(effect),
    ...effectLines(power, D20_RULES.changeOptions, 'Rank'),
  ]);
  if (!isUsable(character.sheet, power)) return { id, name, detail, tag: `Needs Rank ${rank}`, figures: [] };
  const figures: Figure[] = [];
  if (power.against !== 'nothing') {
    const sum = rollBonus(character, power, {}, character.play.pinned);
    figures.push({
      title: 'Roll bonus',
      caption: 'Roll',
      text: signed(sum.total),
      sum,
      topic: 'activation-roll',
    });
  }
  const sum = saveDc(character, power);
  if (sum)
    figures.push({
      title: 'Save DC',
      caption: 'Save DC',
      text: `${sum.total}`,
      sum,
      base: true,
      topic: 'save-dc',
    });
  return { id, name, detail, tag: costLine(power), colour: isGranted(power) ? 'muted' : 'drain', figures };
}
