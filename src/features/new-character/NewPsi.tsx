import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { AbilityPicker } from '~/panels/editors/AbilityPicker';
import { Attributes } from '~/panels/editors/Attributes';
import { bind } from '~/panels/editors/editor';
import { Tiles } from '~/panels/editors/fields';
import { LIMITS } from '~/rules/common/limits';
import { figure } from '~/rules/common/words';
import { buildWarnings } from '~/rules/gurps/ledger';
import type { GurpsNumbers, QuickAbility } from '~/rules/gurps/quick';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel, skillOf } from '~/rules/gurps/sheet';
import { skillKind } from '~/rules/gurps/sheet-words';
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

  const bought = (ability: QuickAbility, i: number): ReactElement => {
    const { name, power } = ability.definition;
    const skill = skillOf(sheet, sheet.abilities[i] ?? { skillId: null });
    const { typed } = bind({
      value: ability,
      onChange: (changed) => set({ abilities: abilities.with(i, { ...ability, ...changed }) }),
    });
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
        <Tiles>
          <Stepper layout="tile" label="Level" max={LIMITS.score} {...typed('level')} />
          <Stepper
            layout="tile"
            label="Points"
            min={-LIMITS.amount}
            max={LIMITS.amount}
            {...typed('points')}
          />
          <Stepper
            layout="tile"
            label="Skill points"
            note={skill && `${skillKind(skill)}, skill ${figure(skillLevel(sheet, skill).total)}`}
            max={LIMITS.amount}
            {...typed('skillPoints')}
          />
        </Tiles>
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
        {abilities.map(bought)}
      </Card>
      <Warnings warnings={buildWarnings(character)} />
    </>
  );
}
