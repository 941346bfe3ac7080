import { Plus, X } from 'lucide-react';
import { memo, type ReactElement, useCallback } from 'react';
import { NameField, Tiles } from '~/panels/editors/fields';
import { Scores } from '~/panels/editors/Scores';
import { type Revise, setNumber } from '~/panels/sheet/revise';
import { LIMITS } from '~/rules/common/limits';
import type { Modifier } from '~/rules/common/modifiers';
import { type Ability, SAVES } from '~/rules/d20/power';
import type { D20Sheet } from '~/rules/d20/schema';
import { ABILITY_NAMES, SAVE_NAMES } from '~/rules/d20/words';
import { Button, IconButton } from '~/ui/Button';
import { Card, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

const COUNT = { max: LIMITS.score };
const BONUS = { min: -LIMITS.score, max: LIMITS.score };

const LEVELS = [
  ['classLevel', 'Class level', COUNT],
  ['characterLevel', 'Character level', COUNT],
  ['bonusRanks', 'Bonus Ranks', COUNT],
] as const;

const DEFENCES = [
  ['hitPoints', 'Hit points', { max: LIMITS.amount }],
  ['ac', 'AC', BONUS],
  ['concentration', 'Concentration', BONUS],
] as const;

type Props = { sheet: D20Sheet; revise: Revise<D20Sheet> };

function ThresholdModifiers({ sheet, revise }: Props): ReactElement {
  const set = (title: string, change: (all: Modifier[]) => Modifier[], field?: string): Promise<unknown> =>
    revise(
      `${title} a Threshold modifier`,
      (now) => ({ ...now, thresholdModifiers: change(now.thresholdModifiers) }),
      field,
    );
  const setField = (i: number, changed: Partial<Modifier>, field: string): Promise<unknown> =>
    set(
      'Edit',
      (all) => all.map((old, at) => (at === i ? { ...old, ...changed } : old)),
      `modifier ${i} ${field}`,
    );
  return (
    <Card
      title="Threshold modifiers"
      actions={
        <Button onClick={() => set('Add', (all) => [...all, { label: 'Other', value: 0 }])}>
          <Plus size={16} /> New modifier
        </Button>
      }
    >
      {sheet.thresholdModifiers.length === 0 && (
        <p className="muted small">For a feat, an item or another class.</p>
      )}
      {sheet.thresholdModifiers.map(({ label, value }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a modifier has nothing else to tell it by.
        <Row key={i} unbroken>
          <NameField
            label={`Name of modifier ${i + 1}`}
            hideLabel
            value={label}
            onChange={(label) => setField(i, { label }, 'label')}
          />
          <Stepper
            label={`Modifier ${i + 1}`}
            layout="bare"
            {...BONUS}
            value={value}
            onChange={(value: number) => setField(i, { value }, 'value')}
          />
          <IconButton
            label={`Remove modifier ${i + 1}`}
            look="quiet"
            onClick={() => set('Delete', (all) => all.toSpliced(i, 1))}
          >
            <X size={18} />
          </IconButton>
        </Row>
      ))}
    </Card>
  );
}

export const Numbers = memo(function Numbers({ sheet, revise }: Props): ReactElement {
  const onScore = useCallback(
    (ability: Ability, n: number) =>
      setNumber(revise, ABILITY_NAMES[ability], n, (now) => ({
        ...now,
        scores: { ...now.scores, [ability]: n },
      })),
    [revise],
  );
  const tile = ([key, label, bounds]: (typeof LEVELS | typeof DEFENCES)[number]): ReactElement => (
    <Stepper
      key={key}
      layout="tile"
      label={label}
      {...bounds}
      value={sheet[key]}
      onChange={(n: number) => setNumber(revise, label, n, (now) => ({ ...now, [key]: n }))}
    />
  );
  return (
    <>
      <Card title="Ability scores">
        <Scores scores={sheet.scores} onChange={onScore} />
      </Card>
      <Card title="Levels">
        <Tiles>{LEVELS.map(tile)}</Tiles>
        <p className="muted small">
          Level up raises both levels and gives a Rank. Raise hit points and saves below.
        </p>
      </Card>
      <Card title="Defences">
        <Tiles>
          {DEFENCES.map(tile)}
          {SAVES.map((save) => (
            <Stepper
              key={save}
              layout="tile"
              label={SAVE_NAMES[save]}
              {...BONUS}
              value={sheet.saves[save]}
              onChange={(n: number) =>
                setNumber(revise, SAVE_NAMES[save], n, (now) => ({
                  ...now,
                  saves: { ...now.saves, [save]: n },
                }))
              }
            />
          ))}
        </Tiles>
      </Card>
      <ThresholdModifiers sheet={sheet} revise={revise} />
    </>
  );
});
