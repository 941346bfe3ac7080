import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Avatar } from '~/components/Avatar';
import { type Character, nameOf } from '~/rules/character';
import { RemoveButton } from '~/ui/Button';
import styles from './Aim.module.css';
import { AimDialog, defenceOf } from './AimDialog';
import { type Aim, NOBODY } from './useAim';

const CHEVRON = <ChevronDown size={18} />;

/** Always shows whom an action is aimed at, so that an old aim never goes unseen. */
export function AimRow({ self, aim }: { self: Character; aim: Aim<Character> }): ReactElement {
  const [open, setOpen] = useState(false);
  const { targets, only, subject } = aim;
  return (
    <div className={styles.row}>
      <button type="button" className={styles.aim} data-on={!!subject} onClick={() => setOpen(true)}>
        <span>Aim at </span>
        {targets.slice(0, 3).map((target) => (
          <Avatar key={target.id} name={nameOf(target)} portrait={target.portrait} size={28} />
        ))}
        <b>{subject || 'nobody'} </b>
        {only && <span>{defenceOf(only)}</span>}
        {!subject && CHEVRON}
      </button>
      {subject && <RemoveButton label="Stop aiming" onClick={() => aim.set(NOBODY)} />}
      {open && <AimDialog self={self} aim={aim} onClose={() => setOpen(false)} />}
    </div>
  );
}
