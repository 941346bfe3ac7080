import { Pin, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { APPLIES_TO, type NamedModifier, type RollName } from '~/rules/common/rolls/modifiers';
import { modifierName } from '~/rules/pins';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { DialogButton } from '~/ui/DialogButton';
import type { Option } from '~/ui/Field';
import { ModifierDialog } from './ModifierDialog';

/** As much of a character as their pins need. */
export type Pinner = { id: string; play: { pinned: readonly NamedModifier[] } };

/** For a part that is drawn again only when its props differ, which a whole character would after every tap. */
export const pinnerOf = ({ id, play: { pinned } }: Pinner): Pinner => ({ id, play: { pinned } });

type ChipProps = { modifier: NamedModifier; pinned?: boolean; onRemove: () => void };

function ModifierChip({ modifier, pinned, onRemove }: ChipProps): ReactElement {
  return (
    <Button onClick={onRemove}>
      {pinned && <Pin size={14} color="var(--accent)" />}
      <span className="unseen">{pinned ? 'Unpin' : 'Remove'} </span>
      {modifierName(modifier)}
      {(pinned || !['main', 'check'].includes(modifier.roll)) && (
        <span className="muted small"> to {APPLIES_TO[modifier.roll]}</span>
      )}
      <X size={14} />
    </Button>
  );
}

/** One chip per pinned modifier, for a Row. A tap unpins it. */
export function PinnedModifiers({ character }: { character: Pinner }): ReactElement[] {
  return character.play.pinned.map((modifier, i) => (
    <ModifierChip
      // biome-ignore lint/suspicious/noArrayIndexKey: modifiers can repeat, and chips hold no state.
      key={i}
      modifier={modifier}
      pinned
      onRemove={() => dispatch(character.id, { type: 'unpin', modifier })}
    />
  ));
}

type Props = {
  /** Whose modifiers can be pinned. Null for someone who is not stored, or a roll that pins do not reach. */
  character: Pinner | null;
  /** The rolls on offer here, the main one first. */
  rolls: readonly Option<RollName>[];
  /** Those for this action only. */
  value: readonly NamedModifier[];
  onChange: (modifiers: NamedModifier[]) => void;
};

/** The button that adds a named modifier, and a chip for each one not pinned, for a Row. */
export function Modifiers({ character, rolls, value, onChange }: Props): ReactElement {
  return (
    <>
      <DialogButton
        dialog={(close) => (
          <ModifierDialog
            rolls={rolls}
            onAdd={(modifier) => onChange([...value, modifier])}
            onPin={character && ((modifier) => dispatch(character.id, { type: 'pin', modifier }))}
            onClose={close}
          />
        )}
      >
        ± Modifier
      </DialogButton>
      {value.map((modifier, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: modifiers can repeat, and chips hold no state.
        <ModifierChip key={i} modifier={modifier} onRemove={() => onChange(value.toSpliced(i, 1))} />
      ))}
    </>
  );
}
