import { Ellipsis, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useSelection } from '~/components/character/useSelection';
import { Avatar } from '~/components/identity/Avatar';
import { type Character, nameOf } from '~/rules/character';
import { delay, leave } from '~/rules/encounter/order';
import type { Encounter, Fighter } from '~/rules/encounter/schema';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { Button, IconButton } from '~/ui/Button';
import { DialogButton } from '~/ui/DialogButton';
import { CharacterPanel } from '../CharacterPanel';
import { LinkedPanel } from '../LinkedPanel';
import { NumberedName } from '../NumberedName';
import styles from './Encounter.module.css';
import { FighterDialog } from './FighterDialog';
import type { OnRevise } from './FighterTile';

export type FighterProps = {
  character: Character;
  fighter: Fighter;
  encounter: Encounter;
  /** The ids of those shown, in turn order. */
  order: string[];
  onRevise: OnRevise;
};

/** The rolls and powers of whoever's turn it is, or of someone whose row was tapped. */
export function TurnPanel({
  onBack,
  onPicked,
  ...props
}: FighterProps & { onBack: () => void; onPicked: () => void }): ReactElement {
  const { character, encounter, onRevise } = props;
  const { picked } = useSelection(character);
  useEffect(() => void (picked && onPicked()), [picked, onPicked]);
  const name = nameOf(character);
  const isCurrent = character.id === encounter.currentId;
  const isFallenFoe = character.role === 'npc' && rulesOf(character).outlook(character).state === 'down';
  return (
    <section className={styles.panel} aria-label={isCurrent ? `${name}’s turn` : name}>
      <div className={styles.who}>
        <Avatar name={name} portrait={character.portrait} size={40} />
        <div className={styles.name}>
          <h2>
            <NumberedName name={name} />
          </h2>
          <p>{isCurrent ? `Their turn, round ${encounter.round}` : 'Not their turn'}</p>
        </div>
        {isFallenFoe && (
          <Button
            look="quiet"
            aria-label={`Remove ${name} from the fight`}
            onClick={() =>
              onRevise(`${name} leaving`, (now, isSkipped) => leave(now, character.id, isSkipped))
            }
          >
            Remove
          </Button>
        )}
        {isCurrent && !isFallenFoe && (
          <Button
            look="quiet"
            onClick={() => onRevise(`${name}’s delay`, delay, { id: character.id, title: 'Delay' })}
          >
            Delay
          </Button>
        )}
        {!isCurrent && (
          <IconButton label="Back to the turn" onClick={onBack}>
            <Undo2 size={18} />
          </IconButton>
        )}
        <DialogButton
          key={character.id}
          label={`More for ${name}`}
          dialog={(close) => <FighterDialog {...props} onClose={close} />}
        >
          <Ellipsis size={18} />
        </DialogButton>
      </div>
      {isLinked(character.id) && <LinkedPanel key={character.id} character={character} />}
      <CharacterPanel character={character} inFight />
    </section>
  );
}
