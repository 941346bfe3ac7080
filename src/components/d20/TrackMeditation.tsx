import type { ReactElement } from 'react';
import type { D20Character } from '~/rules/d20/schema';
import { hasRanks } from '~/rules/d20/sheet/numbers';
import { dispatch } from '~/store/dispatch';
import { Switch } from '~/ui/Field';

/** Only an NPC psionist has the choice. */
export const TrackMeditation = ({ character }: { character: D20Character }): ReactElement | false =>
  character.role === 'npc' &&
  hasRanks(character.sheet) && (
    <Switch
      label="Count missed days"
      hint="Otherwise an NPC is taken to do each day’s hour unseen"
      on={!!character.play.meditation.tracked}
      onChange={(tracked) => dispatch(character.id, { type: 'trackMeditation', tracked })}
    />
  );
