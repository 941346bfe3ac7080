import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { type Character, nameOf } from '~/rules/character';
import { RemoveButton } from '~/ui/Button';
import styles from './Aim.module.css';
import { AimDialog } from './AimDialog';
import { type Aim, NOBODY } from './useAim';

const CHEVRON = <ChevronDown size={18} />;

/** `against` is the number that a lone target meets this action with, such as "AC 13" or "Will 14". */
type Props = { self: Character; aim: Aim<Character>; against: string | null | undefined };

/** Always shows whom an action is aimed at, so that an old aim never goes unseen. */
export function AimRow({ self, aim, against }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const { targets, subject } = aim;
  return (
    <div className={styles.row}>
      <button type="button" className={styles.aim} data-on={!!subject} onClick={() => setOpen(true)}>
        <span>Aim at </span>
        {targets.slice(0, 3).map((target) => (
          <Avatar key={target.id} name={nameOf(target)} portrait={target.portrait} size={28} />
        ))}
        <b>{subject || 'nobody'} </b>
        {against && <span>{against}</span>}
        {!subject && CHEVRON}
      </button>
      {subject && <RemoveButton label="Stop aiming" onClick={() => aim.set(NOBODY)} />}
      {open && <AimDialog self={self} aim={aim} onClose={() => setOpen(false)} />}
    </div>
  );
}
