import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { figure } from '~/rules/common/words';
import type { Ability, Attribute } from '~/rules/gurps/psi/ability';
import { ATTRIBUTES, buildWarnings, ledger, withAttribute } from '~/rules/gurps/sheet/ledger';
import { powerOf } from '~/rules/gurps/sheet/numbers';
import { type GurpsNumbers, type QuickAbility, quickGurpsCharacter } from '~/rules/gurps/sheet/quick';
import { newCreationStamp, newId } from '~/store/engine/random';
import { RemoveButton } from '~/ui/Button';
import { Card, Row, Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { AbilityPicker } from '../gurps/AbilityPicker';
import { Attributes } from '../gurps/Attributes';
import { Lists } from '../gurps/Lists';
import { Movement } from '../gurps/Movement';
import { Purchase } from '../gurps/Purchase';
import type { FieldsProps, Form } from './form';
import { Warnings } from './Warnings';

/** Attributes are kept as the levels bought in each, so that Will follows IQ as it does on the sheet. */
type PsiDraft = Omit<GurpsNumbers, 'attributes'> & { levels?: Partial<Record<Attribute, number>> };

function NewPsi({ character, draft, set, revise }: FieldsProps<'gurps', PsiDraft>): ReactElement {
  const { sheet } = character;
  const { attributes, energyReserve, aptitude } = sheet;
  const { abilities = [], levels = {} } = draft;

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
          <RemoveButton
            label={`Remove ${name}`}
            onClick={() => set({ abilities: abilities.toSpliced(i, 1) })}
          />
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
          onAttribute={(key, score) =>
            set({ levels: { ...levels, [key]: (levels[key] ?? 0) + score - attributes[key] } })
          }
          onAdvantage={(key, n) => set({ [key]: n })}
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
      <Movement sheet={sheet} revise={revise} />
      <Lists sheet={sheet} revise={revise} />
      <Warnings warnings={buildWarnings(character)} />
    </>
  );
}

export const gurpsForm: Form<'gurps', PsiDraft> = {
  blank: {},
  build(name, { levels = {}, ...numbers }, rulings) {
    const character = quickGurpsCharacter(name, numbers, newCreationStamp(), rulings.gurps, newId);
    let { sheet } = character;
    for (const key of ATTRIBUTES)
      sheet = withAttribute(sheet, key, Math.max(0, sheet.attributes[key] + (levels[key] ?? 0)));
    return { ...character, sheet };
  },
  summary: ({ sheet }) => `${figure(ledger(sheet).spent)} of ${sheet.budget} points`,
  Fields: NewPsi,
};
