import type { ReactElement } from 'react';
import { MaintainedRow } from '~/components/MaintainedRow';
import { duration } from '~/rules/common/time';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { upkeepWords } from '~/rules/gurps/words';
import { dispatch } from '~/store/dispatch';

export function KeptUp({ character }: { character: GurpsCharacter }): ReactElement[] {
  const { sheet, play } = character;
  return play.kept.map(({ abilityId, level, subject, since, dueIn }) => {
    const { name, upkeep } = abilityById(sheet, abilityId);
    return (
      <MaintainedRow
        key={abilityId}
        name={name}
        details={[
          subject,
          `Level ${level}`,
          play.clock > since && `up ${duration(play.clock - since, 'short')}`,
          upkeep && `${upkeepWords(upkeep)}, next in ${duration(dueIn, 'short')}`,
        ]}
        onRelease={() => dispatch(character.id, { type: 'release', id: abilityId })}
      />
    );
  });
}
