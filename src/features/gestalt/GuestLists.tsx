import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { nameKey, sameName } from '~/rules/common/words';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { pooledAbilities } from '~/rules/gurps/gestalt/pooled-level';
import type { Guest } from '~/rules/gurps/gestalt/schema';
import { POWERS } from '~/rules/gurps/sheet/build';
import { Button, Chip, RemoveButton } from '~/ui/Button';
import { Overline, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

const MOST_OFFERED = 12;

type FieldProps<K extends keyof Guest> = {
  group: GestaltGroup;
  value: Guest[K];
  onChange: (value: Guest[K]) => void;
};

/** The seven powers and any that a member has, as chips. */
export function Powers({ group, value, onChange }: FieldProps<'powers'>): ReactElement {
  const [offered] = useState(() => {
    const names = [
      ...POWERS.map((power) => power.name),
      ...group.participants.flatMap((member) => member.psi.powers),
    ];
    return new Map(names.map((name) => [nameKey(name), name]));
  });
  const toggle = (name: string): void => {
    const rest = value.filter((own) => !sameName(own, name));
    onChange(rest.length < value.length ? rest : [...value, name]);
  };
  return (
    <>
      <Overline>Powers</Overline>
      <Row compact>
        {[...offered].map(([key, name]) => (
          <Chip key={key} on={value.some((own) => sameName(own, name))} onClick={() => toggle(name)}>
            {name}
          </Chip>
        ))}
      </Row>
    </>
  );
}

export function Abilities({ group, value, onChange }: FieldProps<'abilities'>): ReactElement {
  const offered = pooledAbilities(group.participants)
    .filter(({ name }) => !value.some((own) => sameName(own.name, name)))
    .slice(0, MOST_OFFERED);
  const add = (name: string, label: string): ReactElement => (
    <Button key={name} aria-label={`Lend ${label}`} onClick={() => onChange([...value, { name, level: 1 }])}>
      <Plus size={14} />
      {label}
    </Button>
  );
  return (
    <>
      <Overline>Abilities to lend</Overline>
      {value.map((row, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the rows have no ids, and their names are being typed.
        <Row key={i} unbroken>
          <NameField
            label={`Ability ${i + 1}`}
            hideLabel
            placeholder="Ability"
            value={row.name}
            onChange={(name) => onChange(value.with(i, { ...row, name }))}
          />
          <Stepper
            label={`${row.name || 'Ability'} level`}
            layout="bare"
            value={row.level}
            max={LIMITS.score}
            onChange={(level: number) => onChange(value.with(i, { ...row, level }))}
          />
          <RemoveButton
            label={`Remove ${row.name || `ability ${i + 1}`}`}
            onClick={() => onChange(value.toSpliced(i, 1))}
          />
        </Row>
      ))}
      <Row compact>
        {offered.map(({ name }) => add(name, name))}
        {add('', 'Another ability')}
      </Row>
    </>
  );
}
