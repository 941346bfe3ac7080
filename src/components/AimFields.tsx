import type { ReactElement } from 'react';
import { type CharacterOf, nameOf, type System } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import type { Ref } from '~/store/actions';
import { TextField } from '~/ui/Field';
import { TargetSelect } from './TargetSelect';
import type { Aimed } from './useChoices';

type Aim = Aimed & { subject?: string };

type Props<S extends System, Numbers> = {
  self: Ref<S>;
  aim: Aim;
  /** What a stored target fills in, or what having none empties. */
  numbersFor: (target: CharacterOf<S> | null) => Numbers;
  choose: (choices: Aim | (Aim & Numbers)) => void;
};

/** Whom a power or ability is used on: a stored character, or anyone by name. */
export function AimFields<S extends System, Numbers>({
  self,
  aim,
  numbersFor,
  choose,
}: Props<S, Numbers>): ReactElement {
  const onPick = (target: CharacterOf<S> | null): void =>
    choose({ targetId: target?.id, subject: target ? nameOf(target) : '', ...numbersFor(target) });
  return (
    <>
      <TargetSelect
        label="Aim at"
        none="Nobody stored here"
        self={self}
        initial={aim.targetId}
        onPick={onPick}
      />
      <TextField
        label="Subject"
        placeholder="Who or what it is used on"
        maxLength={LIMITS.name}
        value={aim.subject ?? ''}
        onChange={(subject) => choose({ subject })}
      />
    </>
  );
}
