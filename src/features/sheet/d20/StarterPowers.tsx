import { type ReactElement, useState } from 'react';
import { STARTER_POWERS } from '~/content/starter-powers';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import { addPower, DISCIPLINES } from '~/rules/d20/sheet/build';
import { hasPower, withinRanks } from '~/rules/d20/sheet/revise';
import { newId } from '~/store/engine/random';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import { PowerOffer, STARTER_CREDIT } from './PowerOffer';
import type { DialogProps } from './props';

const VIEWS: Option<string | null>[] = [
  [null, 'Usable now'],
  ...DISCIPLINES.map(({ name }): Option<string> => [name, name]),
];

export function StarterPowers({ sheet, revise, onClose }: DialogProps): ReactElement {
  const [view, setView] = useState<string | null>(null);
  const shown =
    view === null
      ? withinRanks(sheet, STARTER_POWERS)
      : STARTER_POWERS.filter(({ discipline }) => discipline === view);
  // A second tap can come before the first is saved.
  const add = (power: PowerDefinition): Promise<unknown> =>
    revise(`Add ${power.name}`, (now) => (hasPower(now, power) ? now : addPower(now, power, newId)));
  return (
    <Dialog wide title="Starter powers" onClose={onClose} done>
      <Choice
        label={`${STARTER_CREDIT} Tap one for a copy of your own.`}
        value={view}
        options={VIEWS}
        onChange={setView}
      />
      {shown.length === 0 && <p className="muted">None yet. Spend a Rank, or look through a discipline.</p>}
      <Grid min={320}>
        {shown.map((power) => {
          const had = hasPower(sheet, power);
          return (
            <PowerOffer
              key={power.name}
              power={power}
              taken={had}
              aria-disabled={had}
              onClick={() => had || add(power)}
            />
          );
        })}
      </Grid>
    </Dialog>
  );
}
