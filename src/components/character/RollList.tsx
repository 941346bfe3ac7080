import { groupBy } from 'es-toolkit';
import {
  BookOpen,
  Eye,
  Footprints,
  Hand,
  type LucideIcon,
  PersonStanding,
  Shield,
  Star,
  Swords,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Character } from '~/rules/character';
import type { RollGroup } from '~/rules/common/rolls/checks';
import { rulesOf } from '~/rules/systems';
import { PickGroup, RollRow } from './PickList';
import { useSearch } from './useSearch';
import { usePickedId } from './useSelection';

type Section = { key: RollGroup | 'favourites'; title: string; Icon: LucideIcon; tiled?: boolean };

/** In the order that a fight needs them. */
const SECTIONS: Section[] = [
  { key: 'favourites', title: 'Favourites', Icon: Star },
  { key: 'defences', title: 'Saves and defences', Icon: Shield, tiled: true },
  { key: 'attacks', title: 'Attacks', Icon: Swords },
  { key: 'other', title: 'Other rolls', Icon: Footprints, tiled: true },
  { key: 'scores', title: 'Attributes', Icon: PersonStanding, tiled: true },
  { key: 'senses', title: 'Senses', Icon: Eye, tiled: true },
  { key: 'selfControl', title: 'Self-control', Icon: Hand },
  { key: 'skills', title: 'Skills', Icon: BookOpen },
];

export function RollList({ character }: { character: Character }): ReactElement {
  const [pickedKey, pickKey] = usePickedId(character, 'roll');
  const [found, search] = useSearch(character.id, 'Find a roll', rulesOf(character).rolls(character));
  const favourites = new Set(character.play.favourites);
  const sections: Partial<Record<Section['key'], typeof found>> = groupBy(found, (roll) =>
    favourites.has(roll.key) ? 'favourites' : roll.group === 'saves' ? 'defences' : roll.group,
  );
  return (
    <>
      {search}
      {SECTIONS.map(
        ({ key, ...section }) =>
          sections[key] && (
            <PickGroup key={key} {...section} narrow={sections[key].every(({ name }) => name.length <= 4)}>
              {sections[key].map((roll) => (
                <RollRow
                  key={roll.key}
                  id={roll.key}
                  name={roll.name}
                  figure={roll.figure}
                  detail={roll.detail}
                  tiled={!!section.tiled}
                  detailed={roll.group === 'defences'}
                  picked={roll.key === pickedKey}
                  onPick={pickKey}
                />
              ))}
            </PickGroup>
          ),
      )}
    </>
  );
}
