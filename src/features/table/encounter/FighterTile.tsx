import { memo, type ReactElement, useState } from 'react';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { figure } from '~/rules/common/words';
import { setScore } from '~/rules/encounter/order';
import type { Move, Revision } from '~/store/actions/encounters';
import { showAlert } from '~/store/store';
import { NumberInput } from '~/ui/NumberInput';
import { useStable } from '~/ui/useStable';
import { Tile, type TileProps } from '../Tile';

/** Changes the order as one named undo step. Resolves to something once it is saved. */
export type OnRevise = (label: string, revision: Revision, move?: Move) => Promise<unknown>;

type InputProps = { name: string; score: number; onScore: (score: number) => Promise<unknown> };

/**
 * Takes effect when it is left, so that the row does not run off between the 1 and the 8 of 18.
 * React rewrites an input's attributes whenever it renders, and most taps change no initiative.
 */
const InitiativeInput = memo(function InitiativeInput({ name, score, onScore }: InputProps): ReactElement {
  const [text, setText] = useState<string | null>(null);
  const commit = async (): Promise<void> => {
    const plain = text?.trim().replace('−', '-');
    // Basic Speed comes in quarters.
    const typed = /^[-+]?\d+(\.\d\d?)?$/.test(plain ?? '') ? Number(plain) + 0 : Number.NaN;
    if (plain && !(Math.abs(typed) <= LIMITS.score))
      showAlert(`Initiative is a number up to ${LIMITS.score}, such as 14 or 5.75.`);
    else if (plain && typed !== score) await onScore(typed);
    setText(null);
  };
  return (
    <NumberInput
      aria-label={`Initiative for ${name}`}
      signed
      text={text ?? figure(score)}
      onText={setText}
      onBlur={commit}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
});

type Props = TileProps & {
  score: number;
  current: boolean;
  open: boolean;
  hidden: boolean;
  onRevise: OnRevise;
};

export const FighterTile = memo(function FighterTile({
  score,
  current,
  open,
  hidden,
  onRevise,
  ...tile
}: Props): ReactElement {
  const { id } = tile.character;
  const name = nameOf(tile.character);
  const onScore = useStable((typed: number) =>
    onRevise(`${name}’s initiative`, (encounter, isSkipped) => setScore(encounter, id, typed, isSkipped), {
      id,
      title: 'Initiative',
    }),
  );
  const initiative = <InitiativeInput name={name} score={score} onScore={onScore} />;
  return <Tile {...tile} fight={{ initiative, current, open, hidden }} />;
});
