import { Check, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Differences } from '~/components/import/Differences';
import { type Holding, needsSkill, skillsOf } from '~/formats/packs/copies';
import { type Shelf, SYSTEM_OF } from '~/formats/packs/shelf';
import { type Character, nameOf } from '~/rules/character';
import type { LibraryEntry } from '~/schema/library';
import { addFromLibrary, replaceFromLibrary } from '~/store/actions/library';
import { Button, IconButton } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Row } from '~/ui/Layout';
import styles from './Entries.module.css';

/** The character that entries are added to, and what they have already. */
export type Recipient = { character: Character; holding: (entry: LibraryEntry) => Holding };

type Props = { entry: LibraryEntry; shelf: Shelf; recipient: Recipient };

export function AddButton({ entry, shelf, recipient: { character, holding } }: Props): ReactElement | null {
  const [asking, setAsking] = useState(false);
  if (SYSTEM_OF[entry.kind] !== character.system) return null;
  const { name } = entry.definition;
  const who = nameOf(character);
  const skills = needsSkill(entry) ? skillsOf(character) : [];
  const { has, namesake } = holding(entry);

  const close = (): void => setAsking(false);
  const add = (skillId?: string): Promise<unknown> =>
    addFromLibrary(character, entry, shelf, skillId).then(close);
  const onTap = (): unknown => has || (namesake || skills.length > 1 ? setAsking(true) : add(skills[0]?.id));

  return (
    <>
      {/* Not disabled once it is added, which would throw the keyboard's place away. */}
      <IconButton
        label={has ? `${who} has ${name}` : `Add ${name} to ${who}`}
        look={has ? 'quiet' : 'plain'}
        aria-disabled={has}
        onClick={onTap}
      >
        {has ? <Check size={20} className={styles.held} /> : <Plus size={20} />}
      </IconButton>
      {asking && namesake && (
        <Dialog title={`${who} has another ${name}`} wide onClose={close}>
          <Differences
            here={namesake.item.definition}
            there={entry.definition}
            heads={['On the sheet', 'In the library']}
          />
          <Row>
            <Button
              look="primary"
              onClick={() => replaceFromLibrary(character, namesake, entry, shelf).then(close)}
            >
              Use the library’s
            </Button>
            {entry.kind === 'power' && <Button onClick={() => add()}>Keep both</Button>}
            <Button onClick={close}>Cancel</Button>
          </Row>
        </Dialog>
      )}
      {asking && skills.length > 1 && (
        <Dialog title={`${name} for which skill?`} onClose={close}>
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
