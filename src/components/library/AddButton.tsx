import { Check, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useBusy } from '~/components/useBusy';
import { needsSkill } from '~/formats/packs/copies';
import { type Shelf, SYSTEM_OF } from '~/formats/packs/shelf';
import { type Character, nameOf } from '~/rules/character';
import type { LibraryEntry } from '~/schema/library';
import { addFromLibrary } from '~/store/library';
import { Button, IconButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Row } from '~/ui/Layout';
import styles from './Entries.module.css';

/** The character that entries are added to, and what they have already. */
export type Taker = { character: Character; holds: (entry: LibraryEntry) => boolean };

type Props = { entry: LibraryEntry; shelf: Shelf; taker: Taker };

export function AddButton({ entry, shelf, taker: { character, holds } }: Props): ReactElement | null {
  const [choosing, setChoosing] = useState(false);
  const [, once] = useBusy();
  if (SYSTEM_OF[entry.kind] !== character.system) return null;
  const { name } = entry.definition;
  const skills = character.system === 'gurps' ? character.sheet.skills : [];
  const has = holds(entry);

  function add(skillId: string | null): void {
    setChoosing(false);
    once(() => addFromLibrary(character, entry, shelf, skillId));
  }

  function onTap(): void {
    if (has) return;
    if (needsSkill(entry) && skills.length > 1) setChoosing(true);
    else add(needsSkill(entry) ? (skills[0]?.id ?? null) : null);
  }

  return (
    <>
      {/* Not disabled once it is added, which would throw the keyboard's place away. */}
      <IconButton
        label={has ? `${nameOf(character)} has ${name}` : `Add ${name} to ${nameOf(character)}`}
        look={has ? 'quiet' : 'plain'}
        aria-disabled={has}
        onClick={onTap}
      >
        {has ? <Check size={20} className={styles.held} /> : <Plus size={20} />}
      </IconButton>
      {choosing && (
        <Dialog title={`${name} for which skill?`} onClose={() => setChoosing(false)}>
          <Row>
            {skills.map((skill) => (
              <Button key={skill.id} onClick={() => add(skill.id)}>
                {nameOf(skill)}
              </Button>
            ))}
          </Row>
        </Dialog>
      )}
    </>
  );
}
