import type { ReactElement } from 'react';
import { nameOf, type System } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import { useList } from '~/store/hooks';
import { type Option, Select } from '~/ui/Field';

type Props = {
  label: string;
  /** What choosing nobody is called. */
  none: string;
  system?: System;
  except?: readonly string[];
  value: string | null;
  onChange: (id: string | null) => unknown;
};

/** Picks a stored character, by id. `useStoredCharacter` then reads it. */
export function CharacterSelect({ none, system, except = [], ...rest }: Props): ReactElement {
  const options = useList('cards')
    .filter(
      (card) =>
        card.binnedAt === null &&
        card.system &&
        card.system === (system ?? card.system) &&
        !except.includes(card.id),
    )
    .map((card): Option<string | null> => [card.id, nameOf(card)])
    .sort(([, a], [, b]) => compareNames(a, b));
  return <Select options={[[null, none], ...options]} {...rest} />;
}
