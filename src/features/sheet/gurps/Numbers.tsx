import { memo, type ReactElement, useCallback } from 'react';
import { ATTRIBUTE_NAMES, type Attribute } from '~/rules/gurps/psi/ability';
import { LEVEL_COSTS, withAttribute } from '~/rules/gurps/sheet/ledger';
import { pointsWords } from '~/rules/gurps/sheet/words';
import { Switch } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { setNumber } from '../revise';
import { ADVANTAGE_NAMES, type Advantage, Attributes } from './Attributes';
import type { PartProps } from './props';

export const Numbers = memo(function Numbers({ sheet, revise }: PartProps): ReactElement {
  const { attributes, energyReserve, aptitude } = sheet;
  const onAttribute = useCallback(
    (key: Attribute, n: number) =>
      setNumber(revise, ATTRIBUTE_NAMES[key], n, (now) => withAttribute(now, key, n)),
    [revise],
  );
  const onAdvantage = useCallback(
    (key: Advantage, n: number) =>
      setNumber(revise, ADVANTAGE_NAMES[key], n, (now) => ({ ...now, [key]: n })),
    [revise],
  );
  return (
    <Card title="Attributes and advantages">
      <Attributes {...{ attributes, energyReserve, aptitude, onAttribute, onAdvantage }} />
      <Switch
        label="Gestalt Familiarity"
        hint={`Joins a gestalt without a roll · ${pointsWords(LEVEL_COSTS.gestaltFamiliarity)}`}
        on={sheet.gestaltFamiliarity}
        onChange={(on) =>
          revise(`${on ? 'Add' : 'Delete'} Gestalt Familiarity`, (now) => ({
            ...now,
            gestaltFamiliarity: on,
          }))
        }
      />
    </Card>
  );
});
