import { uniqBy } from 'es-toolkit';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Character } from '~/rules/character';
import { type DamageOption, WEAPON } from '~/rules/common/body/damage';
import { rulesOf } from '~/rules/systems';
import { Chip, IconButton } from '~/ui/Button';
import styles from './Body.module.css';
import type { AmountDraft } from './useAmountDraft';

/** Crushing, cutting, impaling and the four sizes of piercing. The rarer kinds wait behind a button. */
const COMMON_TYPES = 7;

type Props = {
  healing: boolean;
  characters: readonly Character[];
  draft: AmountDraft;
  onChange: (part: Partial<AmountDraft>) => void;
};

/** The kinds of damage or healing that these characters know. */
export function KindChips({ healing, characters, draft, onChange }: Props): ReactElement {
  const [all, setAll] = useState(false);
  const offered = (by: (character: Character) => readonly DamageOption[]): DamageOption[] =>
    uniqBy(characters.flatMap(by), (option) => option.key);
  const types = offered((character) => rulesOf(character)[healing ? 'healTypes' : 'damageTypes']);
  const kinds = healing ? [] : offered((character) => rulesOf(character).damageKinds(character));
  const { type = types[0]?.key, kind = WEAPON } = draft;
  // Beside Weapon and Fire, Normal would say nothing, and Subdual is enough as a switch.
  const switched = kinds.length > 0 && types.length === 2;
  const folded =
    !all && types.length > COMMON_TYPES && types.findIndex(({ key }) => key === type) < COMMON_TYPES;
  return (
    <fieldset className={styles.types} aria-label="Kind">
      {kinds.map(({ key, label }) => (
        <Chip key={`kind ${key}`} on={key === kind} onClick={() => onChange({ kind: key })}>
          {label}
        </Chip>
      ))}
      {types.slice(switched ? 1 : 0, folded ? COMMON_TYPES : undefined).map(({ key, label }) => (
        <Chip
          key={key}
          on={key === type}
          onClick={() => onChange({ type: switched && key === type ? undefined : key })}
        >
          {label}
        </Chip>
      ))}
      {folded && (
        <IconButton label="Other kinds" className={styles.rarer} onClick={() => setAll(true)}>
          <Ellipsis size={18} />
        </IconButton>
      )}
    </fieldset>
  );
}
