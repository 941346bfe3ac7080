import { memo, type ReactElement } from 'react';
import { PowerGroup, PowerRow } from '~/components/PlayLayout';
import { type Picked, usePicked } from '~/components/usePicked';
import { saveDc } from '~/rules/d20/numbers';
import { isMaintaining } from '~/rules/d20/plan';
import type { Power } from '~/rules/d20/power';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import { isUsable, strainFor } from '~/rules/d20/sheet';
import { powerLine } from '~/rules/d20/words';

function standing(character: D20Character, power: Power): { tag: string; colour: string } {
  if (!isUsable(character.sheet, power)) return { tag: `Needs Rank ${power.rank}`, colour: 'muted' };
  if (power.drain === null) return { tag: 'Always on', colour: 'muted' };
  if (isMaintaining(character, power)) return { tag: '• Held', colour: 'strain' };
  if (power.maintained && power.drain === 0) return { tag: `Strain ${strainFor(0)}`, colour: 'strain' };
  const strain = power.maintained ? ` · Strain ${strainFor(power.drain)}` : '';
  return { tag: `Drain ${power.drain}${strain}`, colour: 'drain' };
}

/** Each discipline's powers, those that can be used first. */
const powersByDiscipline = (sheet: D20Sheet): { id: string; name: string; powers: Power[] }[] =>
  sheet.disciplines
    .toSorted((a, b) => Number(b.ranks > 0) - Number(a.ranks > 0))
    .map(({ id, name }) => ({
      id,
      name,
      powers: sheet.powers
        .filter((power) => power.disciplineId === id)
        .sort((a, b) => Number(isUsable(sheet, b)) - Number(isUsable(sheet, a))),
    }))
    .filter(({ powers }) => powers.length > 0);

export const usePickedPower = (sheet: D20Sheet): Picked<Power> =>
  usePicked(sheet.powers, () => powersByDiscipline(sheet)[0]?.powers[0]);

type Props = { character: D20Character; selected: string | undefined; onSelect: (id: string) => void };

export const D20Powers = memo(function D20Powers({ character, selected, onSelect }: Props): ReactElement[] {
  return powersByDiscipline(character.sheet).map(({ id, name, powers }) => (
    <PowerGroup key={id} title={name}>
      {powers.map((power) => (
        <PowerRow
          key={power.id}
          id={power.id}
          name={power.name}
          detail={powerLine(power, saveDc(character, power)?.total)}
          selected={power.id === selected}
          onSelect={onSelect}
          {...standing(character, power)}
        />
      ))}
    </PowerGroup>
  ));
});
