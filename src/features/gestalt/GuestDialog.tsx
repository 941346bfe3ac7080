import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '~/rules/common/limits';
import { nameKey, sameName } from '~/rules/common/words';
import { POWERS } from '~/rules/gurps/build';
import { type Group, type Seat, sharedPowers } from '~/rules/gurps/gestalt/group';
import { addMember, reviseMember } from '~/rules/gurps/gestalt/lineup';
import type { Guest } from '~/rules/gurps/gestalt/schema';
import { pooledAbilities } from '~/rules/gurps/gestalt/together';
import { newId } from '~/store/chance';
import { Button, Chip, IconButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, Switch, TextField } from '~/ui/Field';
import { Grid, Overline, Row, Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { revise } from './actions';
import styles from './Gestalt.module.css';

const REACHES = [
  ['none', 'None'],
  ['oneWay', 'One-way'],
  ['twoWay', 'Two-way'],
] as const;

const MOST_OFFERED = 12;

function newGuest({ seats }: Group): Guest {
  const powers = sharedPowers(seats).slice(0, 1);
  return {
    name: '',
    skill: 12,
    linkSkill: 12,
    reach: 'none',
    familiarity: false,
    powers: powers.length > 0 ? powers : ['Telepathy'],
    abilities: [],
  };
}

type FieldProps<K extends keyof Guest> = {
  group: Group;
  value: Guest[K];
  onChange: (value: Guest[K]) => void;
};

/** The seven powers and any that a member has, as chips. */
function Powers({ group, value, onChange }: FieldProps<'powers'>): ReactElement {
  const [offered] = useState(() => {
    const names = [...POWERS.map((power) => power.name), ...group.seats.flatMap((seat) => seat.psi.powers)];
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

function Abilities({ group, value, onChange }: FieldProps<'abilities'>): ReactElement {
  const offered = pooledAbilities(group.seats)
    .filter(({ name }) => !value.some((own) => sameName(own.name, name)))
    .slice(0, MOST_OFFERED);
  const add = (name: string, label: string): ReactElement => (
    <Button key={name} onClick={() => onChange([...value, { name, level: 1 }])}>
      <Plus size={14} />
      <span className="unseen">Lend </span>
      {label}
    </Button>
  );
  return (
    <>
      <Overline>Abilities to lend</Overline>
      {value.map((row, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the rows have no ids, and their names are being typed.
        <Row key={i} unbroken>
          <TextField
            label={`Ability ${i + 1}`}
            hideLabel
            placeholder="Ability"
            value={row.name}
            maxLength={LIMITS.name}
            onChange={(name) => onChange(value.with(i, { ...row, name }))}
          />
          <Stepper
            label={`${row.name || 'Ability'} level`}
            layout="bare"
            value={row.level}
            max={LIMITS.score}
            onChange={(level: number) => onChange(value.with(i, { ...row, level }))}
          />
          <IconButton
            label={`Remove ${row.name}`}
            look="quiet"
            onClick={() => onChange(value.toSpliced(i, 1))}
          >
            <X size={18} />
          </IconButton>
        </Row>
      ))}
      <Row compact>
        {offered.map(({ name }) => add(name, name))}
        {add('', 'Another ability')}
      </Row>
    </>
  );
}

type Props = {
  group: Group /** The guest to edit, or none for a new one. */;
  seat?: Seat;
  onClose: () => void;
};

export function GuestDialog({ group, seat, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(() => seat?.guest ?? newGuest(group));
  const [otherPower, setOtherPower] = useState('');
  const set = (fields: Partial<Guest>): void => setDraft((old) => ({ ...old, ...fields }));
  const save = async (): Promise<void> => {
    const guest = {
      ...draft,
      name: draft.name.trim() || 'Guest',
      powers: otherPower.trim() ? [...draft.powers, otherPower.trim()] : draft.powers,
      abilities: draft.abilities.filter(({ name }) => name.trim()),
    };
    const saved = await (seat
      ? revise(group, `editing ${guest.name}`, (gestalt) => reviseMember(gestalt, seat.id, { guest }))
      : revise(group, `adding ${guest.name}`, (gestalt) => addMember(gestalt, { id: newId(), guest })));
    if (saved) onClose();
  };
  return (
    <Dialog
      wide
      title={seat ? 'Edit guest' : 'A guest'}
      onClose={onClose}
      footer={
        <Button look="primary" onClick={save}>
          {seat ? 'Save guest' : 'Add to the gestalt'}
        </Button>
      }
    >
      <Grid min={320} className={styles.guest}>
        <Stack>
          <TextField
            label="Name"
            placeholder="Guest"
            value={draft.name}
            maxLength={LIMITS.name}
            onChange={(name) => set({ name })}
          />
          <Stepper
            label="Highest psi skill"
            value={draft.skill}
            max={LIMITS.score}
            onChange={(skill: number) => set({ skill })}
          />
          <Switch
            label="Gestalt Familiarity"
            hint="Joins without a roll"
            on={draft.familiarity}
            onChange={(familiarity) => set({ familiarity })}
          />
          <Choice
            label="Mental link"
            value={draft.reach}
            options={REACHES}
            onChange={(reach) => set({ reach })}
          />
          <p className="muted small">Telesend or Telereceive is one-way. Both, or Telespeak, is two-way.</p>
          {draft.reach !== 'none' && (
            <Stepper
              label="Highest linking skill"
              value={draft.linkSkill}
              max={LIMITS.score}
              onChange={(linkSkill: number) => set({ linkSkill })}
            />
          )}
        </Stack>
        <Stack>
          <Powers group={group} value={draft.powers} onChange={(powers) => set({ powers })} />
          <TextField
            label="Another power"
            hideLabel
            placeholder="Another power"
            value={otherPower}
            maxLength={LIMITS.name}
            onChange={setOtherPower}
          />
          <Abilities group={group} value={draft.abilities} onChange={(abilities) => set({ abilities })} />
        </Stack>
      </Grid>
    </Dialog>
  );
}
