import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { bind } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { addMember, reviseMember } from '~/rules/gurps/gestalt/arrange';
import { type GestaltGroup, type Participant, sharedPowers } from '~/rules/gurps/gestalt/group';
import type { Guest } from '~/rules/gurps/gestalt/schema';
import { newId } from '~/store/engine/random';
import { reviseGestalt } from '~/store/gestalt/gestalts';
import { Dialog } from '~/ui/Dialog';
import { Choice, Switch } from '~/ui/Field';
import { Grid, Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import styles from './Gestalt.module.css';
import { Abilities, Powers } from './GuestLists';

const REACHES = [
  ['none', 'None'],
  ['oneWay', 'One-way'],
  ['twoWay', 'Two-way'],
] as const;

function newGuest({ participants }: GestaltGroup): Guest {
  const powers = sharedPowers(participants).slice(0, 1);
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

type Props = {
  group: GestaltGroup;
  /** The guest to edit, or none for a new one. */
  member?: Participant;
  onClose: () => void;
};

export function GuestDialog({ group, member, onClose }: Props): ReactElement {
  const [{ otherPower, ...draft }, setDraft, forget] = useKeptState(`guest ${member?.id ?? 'new'}`, {
    ...(member?.guest ?? newGuest(group)),
    otherPower: '',
  });
  const set = (fields: Partial<Guest & { otherPower: string }>): void =>
    setDraft((old) => ({ ...old, ...fields }));
  const { typed } = bind<Guest>({ value: draft, onChange: set });
  const close = (): void => {
    forget();
    onClose();
  };
  const finish = useFinish(close);
  const save = (): Promise<unknown> => {
    const guest = {
      ...draft,
      name: draft.name.trim() || 'Guest',
      powers: otherPower.trim() ? [...draft.powers, otherPower.trim()] : draft.powers,
      abilities: draft.abilities.filter(({ name }) => name.trim()),
    };
    return member
      ? reviseGestalt(group, `editing ${guest.name}`, (gestalt) =>
          reviseMember(gestalt, member.id, { guest }),
        )
      : reviseGestalt(group, `adding ${guest.name}`, (gestalt) => addMember(gestalt, { id: newId(), guest }));
  };
  return (
    <Dialog
      wide
      title={member ? 'Edit guest' : 'A guest'}
      onClose={close}
      action={{ label: member ? 'Save guest' : 'Add to the gestalt', onClick: () => finish(save) }}
    >
      <Grid min={320} className={styles.guest}>
        <Stack>
          <NameField placeholder="Guest" {...typed('name')} />
          <Stepper label="Highest psi skill" max={LIMITS.score} {...typed('skill')} />
          <Switch
            label="Gestalt Familiarity"
            hint="Joins without a roll"
            on={draft.familiarity}
            onChange={(familiarity) => set({ familiarity })}
          />
          <Choice label="Mental link" options={REACHES} {...typed('reach')} />
          <p className="muted small">Telesend or Telereceive is one-way. Both, or Telespeak, is two-way.</p>
          {draft.reach !== 'none' && (
            <Stepper label="Highest linking skill" max={LIMITS.score} {...typed('linkSkill')} />
          )}
        </Stack>
        <Stack>
          <Powers group={group} value={draft.powers} onChange={(powers) => set({ powers })} />
          <NameField
            label="Another power"
            hideLabel
            placeholder="Another power"
            value={otherPower}
            onChange={(otherPower) => set({ otherPower })}
          />
          <Abilities group={group} value={draft.abilities} onChange={(abilities) => set({ abilities })} />
        </Stack>
      </Grid>
    </Dialog>
  );
}
