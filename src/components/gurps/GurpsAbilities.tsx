import { memo, type ReactElement } from 'react';
import { PowerGroup, PowerRow } from '~/components/PlayLayout';
import { type Picked, usePicked } from '~/components/usePicked';
import { figure } from '~/rules/common/words';
import type { Ability } from '~/rules/gurps/ability';
import { qpCostOf, rangeOf } from '~/rules/gurps/attempt';
import { workingLevel } from '~/rules/gurps/extra-effort';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { skillLevel, skillOf } from '~/rules/gurps/sheet';
import { isCrippled } from '~/rules/gurps/status';
import { upkeepWords } from '~/rules/gurps/words';

function standing(character: GurpsCharacter, ability: Ability): { tag: string; colour: string } {
  if (isCrippled(character, ability.id)) return { tag: 'Crippled', colour: 'danger' };
  if (character.play.kept.some((kept) => kept.abilityId === ability.id))
    return { tag: '• Kept up', colour: 'strain' };
  return { tag: `${qpCostOf(ability)} QP`, colour: 'qp' };
}

function detail(sheet: GurpsSheet, ability: Ability): string {
  const skill = skillOf(sheet, ability);
  const range = rangeOf(ability);
  return [
    `Level ${workingLevel(ability)}`,
    skill && `skill ${figure(skillLevel(sheet, skill).total)}`,
    range === 'unlimited' ? 'any range' : `${range} yd`,
    ability.resistedBy && `against ${ability.resistedBy}`,
    ability.upkeep && upkeepWords(ability.upkeep),
  ]
    .filter(Boolean)
    .join(' · ');
}

const abilitiesByPower = (sheet: GurpsSheet): { id: string; name: string; abilities: Ability[] }[] =>
  sheet.powers
    .map(({ id, name }) => ({
      id,
      name,
      abilities: sheet.abilities.filter((ability) => ability.powerId === id),
    }))
    .filter(({ abilities }) => abilities.length > 0);

export const usePickedAbility = (sheet: GurpsSheet): Picked<Ability> =>
  usePicked(sheet.abilities, () => abilitiesByPower(sheet)[0]?.abilities[0]);

type Props = { character: GurpsCharacter; selected: string | undefined; onSelect: (id: string) => void };

export const GurpsAbilities = memo(function GurpsAbilities({
  character,
  selected,
  onSelect,
}: Props): ReactElement[] {
  return abilitiesByPower(character.sheet).map(({ id, name, abilities }) => (
    <PowerGroup key={id} title={name}>
      {abilities.map((ability) => (
        <PowerRow
          key={ability.id}
          id={ability.id}
          name={ability.name}
          detail={detail(character.sheet, ability)}
          selected={ability.id === selected}
          onSelect={onSelect}
          {...standing(character, ability)}
        />
      ))}
    </PowerGroup>
  ));
});
