import type { ReactElement } from 'react';
import { useFinish } from '~/components/useFinish';
import { type Character, nameOf } from '~/rules/character';
import { clone } from '~/store/npcs';
import { Button } from '~/ui/Button';
import { ChipGroup } from '~/ui/Field';

const COUNTS = [1, 2, 3, 4, 5, 10];

/** With `encounterId`, the clones join that fight. */
type Props = { character: Character; encounterId?: string; onDone: () => void };

export function CloneButtons({ character, encounterId, onDone }: Props): ReactElement {
  const finish = useFinish(onDone);
  return (
    <ChipGroup label={`Clone: numbered NPCs, just as ${nameOf(character)} is now`}>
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
  );
}
