import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { AbilityPicker } from '~/components/editors/AbilityPicker';
import { Attributes } from '~/components/editors/Attributes';
import { Purchase } from '~/components/editors/Purchase';
import { LIMITS } from '~/rules/common/limits';
import type { Ability } from '~/rules/gurps/ability';
import { buildWarnings } from '~/rules/gurps/ledger';
import type { GurpsNumbers, QuickAbility } from '~/rules/gurps/quick';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { powerOf } from '~/rules/gurps/sheet';
import { IconButton } from '~/ui/Button';
import { Card, Row, Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { Warnings } from './Warnings';

type Props = { character: GurpsCharacter; draft: GurpsNumbers; onChange: (draft: GurpsNumbers) => void };

export function NewPsi({ character, draft, onChange }: Props): ReactElement {
  const { sheet } = character;
  const { attributes, energyReserve, aptitude } = sheet;
  const { abilities = [] } = draft;
  const set = (changed: GurpsNumbers): void => onChange({ ...draft, ...changed });

  // The sheet's abilities are built from the draft's, in order.
  const bought = (ability: Ability, i: number): ReactElement => {
    const { name } = ability;
    const power = powerOf(sheet, ability).name;
    const buy = (changed: Partial<QuickAbility>): void =>
      set({ abilities: abilities.map((old, at) => (at === i ? { ...old, ...changed } : old)) });
    return (
      <Stack key={`${power} ${name}`} role="group" aria-label={name}>
        <Row unbroken>
          <h3>
            {name} <span className="muted small">{power}</span>
          </h3>
          <IconButton
            label={`Remove ${name}`}
            look="quiet"
            onClick={() => set({ abilities: abilities.toSpliced(i, 1) })}
          >
            <X size={18} />
          </IconButton>
        </Row>
        <Purchase
          sheet={sheet}
          value={ability}
          onChange={buy}
          onSkillPoints={(skillPoints) => buy({ skillPoints })}
        />
      </Stack>
    );
  };

  return (
    <>
      <Card
        title="Attributes and advantages"
        actions={
          <Stepper
            label="Budget"
            max={LIMITS.amount}
            step={25}
            value={sheet.budget}
            onChange={(budget: number) => set({ budget })}
          />
        }
      >
        <Attributes
          {...{ attributes, energyReserve, aptitude }}
          onAttribute={(key, score) => set({ attributes: { ...draft.attributes, [key]: score } })}
          onAdvantage={(key, levels) => set({ [key]: levels })}
        />
      </Card>
      <Card title="First abilities">
        <AbilityPicker
          sheet={sheet}
          onPick={(definition) =>
            set({ abilities: [...abilities, { definition, level: 1, points: 0, skillPoints: 1 }] })
          }
        />
        {sheet.abilities.map(bought)}
      </Card>
      <Warnings warnings={buildWarnings(character)} />
    </>
  );
}
