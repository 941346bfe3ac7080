import { Link } from '@tanstack/react-router';
import { EyeOff } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { copyAge } from '~/components/identity/copy-age';
import { HandOverButton } from '~/components/link/HandOverButton';
import { Vitals } from '~/components/meters/Vitals';
import { DialogUndoButtons } from '~/components/page/UndoButtons';
import { nameOf } from '~/rules/character';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { hide } from '~/store/actions/encounters';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Button, buttonClass, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { CharacterPanel } from './CharacterPanel';
import { LinkedPanel } from './LinkedPanel';
import { CloneOrMoveDialog } from './npcs/CloneOrMoveDialog';
import { OwnTime } from './OwnTime';
import styles from './Table.module.css';

/** One character's pools, powers and time, over the table. */
export function Seat({ id, onClose }: { id: string; onClose: () => void }): ReactElement | null {
  const character = useStoredCharacter(id);
  const [casting, setCasting] = useState(false);
  // Undo can take a new NPC away from under their own dialog.
  useEffect(() => {
    if (character === null) onClose();
  }, [character, onClose]);
  if (!isCharacter(character)) return null;
  const rules = rulesOf(character);
  const facts = [rules.outlook(character).words, copyAge(character)];
  const footer = (
    <>
      {!isLinked(id) && (
        <Link to="/characters/$id" params={{ id }} className={buttonClass()}>
          Own page
        </Link>
      )}
      <HandOverButton character={character} onDone={onClose} />
      <Button onClick={() => setCasting(true)}>Clone or move</Button>
      {!isLinked(id) && (character.role === 'npc' || character.hidden) && (
        <Chip on={!!character.hidden} onClick={() => hide(character, !character.hidden)}>
          <EyeOff size={16} /> Hidden
        </Chip>
      )}
      <DialogUndoButtons />
    </>
  );
  return (
    <>
      <Dialog title={nameOf(character)} wide footer={footer} onClose={onClose}>
        <div className={styles.standing}>
          {rules.hasPsi(character) && <Vitals character={character} />}
          <p className="muted small">{dotted(facts)}</p>
        </div>
        {isLinked(id) && <LinkedPanel character={character} />}
        <CharacterPanel character={character} />
        <OwnTime character={character} />
      </Dialog>
      {casting && (
        <CloneOrMoveDialog character={character} onClose={() => setCasting(false)} onDone={onClose} />
      )}
    </>
  );
}
