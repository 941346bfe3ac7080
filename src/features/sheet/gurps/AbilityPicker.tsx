import { type ReactElement, useState } from 'react';
import { Fields } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { STARTER_ABILITIES } from '~/content/starter-abilities';
import { hasWords, searchWords } from '~/rules/common/data/search';
import { sameName } from '~/rules/common/words';
import { type AbilityDefinition, defineAbility } from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { POWERS } from '~/rules/gurps/sheet/build';
import { hasAbility } from '~/rules/gurps/sheet/revise';
import { Button, Chip } from '~/ui/Button';
import { ChipGroup, Select } from '~/ui/Field';

type Props = { sheet: GurpsSheet; onPick: (definition: AbilityDefinition) => unknown };

/** A well-known ability in one tap, or one of the player's own by its name. */
export function AbilityPicker({ sheet, onPick }: Props): ReactElement {
  const [power, setPower] = useState(sheet.powers.at(-1)?.name ?? 'Telepathy');
  const [typed, setTyped] = useState('');
  const powers = new Map(
    [...POWERS, ...sheet.powers].map(({ name, rare }) => [name, rare ? `${name} (rare)` : name]),
  );
  const name = typed.trim();
  const found = STARTER_ABILITIES.filter((starter) =>
    name ? hasWords(starter.name, searchWords(name)) : sameName(starter.power, power),
  );
  const own = defineAbility({ name, power });
  const isStarter = found.some((starter) => sameName(starter.power, power) && sameName(starter.name, name));
  const pick = (definition: AbilityDefinition): void => {
    setTyped('');
    onPick(definition);
  };
  return (
    <>
      <Fields>
        <Select label="Power" value={power} options={[...powers]} onChange={setPower} />
        <NameField label="Find an ability, or name your own" value={typed} onChange={setTyped} />
      </Fields>
      <ChipGroup label="Well-known names, each with its usual skill. Points and details are in your own book.">
        {found.map((starter) => {
          const had = hasAbility(sheet, starter);
          return (
            // Not disabled once it is taken, which would throw the keyboard's place away.
            <Chip key={starter.name} on={had} aria-disabled={had} onClick={() => had || pick(starter)}>
              {starter.name}
              {!sameName(starter.power, power) && ` (${starter.power})`}
            </Chip>
          );
        })}
        {name &&
          !isStarter &&
          (hasAbility(sheet, own) ? (
            <p className="muted">
              {power} already has {name}.
            </p>
          ) : (
            <Button look="primary" onClick={() => pick(own)}>
              Add “{name}” to {power}
            </Button>
          ))}
      </ChipGroup>
    </>
  );
}
