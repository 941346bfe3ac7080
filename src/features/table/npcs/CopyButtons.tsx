import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { type Character, nameOf } from '~/rules/character';
import { isLinked } from '~/schema/link';
import { saveFoe } from '~/store/actions/library';
import { clone } from '~/store/actions/npcs';
import { Button } from '~/ui/Button';
import { ChipGroup } from '~/ui/Field';

const COUNTS = [1, 2, 3, 4, 5, 10];

/** With `encounterId`, the clones join that fight. */
type Props = { character: Character; encounterId?: string; onDone: () => void };

/** Makes more like this character: now as clones, or later from the library. */
export function CopyButtons({ character, encounterId, onDone }: Props): ReactElement {
  const finish = useFinish(onDone);
  return (
    <>
      <ChipGroup label={`Clones are numbered NPCs, just as ${nameOf(character)} is now`}>
        {COUNTS.map((count) => (
          <Button
            key={count}
            aria-label={`Clone ×${count}`}
            onClick={() => finish(() => clone(character, count, encounterId))}
          >
            ×{count}
          </Button>
        ))}
      </ChipGroup>
      {character.role === 'npc' && !isLinked(character.id) && (
        <Button onClick={() => finish(() => saveFoe(character.id))}>Save to the library as a foe</Button>
      )}
    </>
  );
}
