import { uniq, xor } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { nameOf } from '~/rules/character';
import type { RollGroup } from '~/rules/common/rolls/checks';
import { rulesOf } from '~/rules/systems';
import { callForRoll } from '~/store/link/calls';
import { useLinkedCharacters } from '~/store/link/hooks';
import { Button, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { ChipGroup } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Row } from '~/ui/Layout';

const USUAL: RollGroup[] = ['saves', 'other', 'defences', 'scores'];

export function CallDialog({ onClose }: { onClose: () => void }): ReactElement {
  const views = useLinkedCharacters();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const asked = views.filter(({ id }) => !leftOut.includes(id));
  const rolls = asked.flatMap((view) =>
    rulesOf(view)
      .rolls(view)
      .map((roll) => ({ ...roll, id: view.id })),
  );
  const namesIn = (group: RollGroup): string[] =>
    uniq(rolls.filter((roll) => roll.group === group).map(({ name }) => name));

  async function call(name: string): Promise<void> {
    const to = uniq(rolls.filter((roll) => roll.name === name).map(({ id }) => id));
    if (await callForRoll(name, to)) onClose();
  }
  const button = (name: string): ReactElement => (
    <Button key={name} onClick={() => call(name)}>
      {name}
    </Button>
  );
  return (
    <Dialog title="Call for a roll" onClose={onClose}>
      <ChipGroup label="From">
        {views.map((view) => (
          <Chip key={view.id} on={asked.includes(view)} onClick={() => setLeftOut(xor(leftOut, [view.id]))}>
            {nameOf(view)}
          </Chip>
        ))}
      </ChipGroup>
      {asked.length === 0 ? (
        <p className="muted">Choose who should roll.</p>
      ) : (
        <ChipGroup label="Roll">{uniq(USUAL.flatMap(namesIn)).map(button)}</ChipGroup>
      )}
      {namesIn('skills').length > 0 && (
        <Fold title="Skills" hint="asked of those who have them">
          <Row>{namesIn('skills').sort().map(button)}</Row>
        </Fold>
      )}
    </Dialog>
  );
}
