import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import type { Modifier } from '~/rules/common/rolls/modifiers';
import { Button, RemoveButton } from '~/ui/Button';
import { Card, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import type { PartProps } from './props';

export function ThresholdModifiers({ sheet, revise }: PartProps): ReactElement {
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
            {...SIGNED_SCORE}
            value={value}
            onChange={(value: number) => setField(i, { value }, 'value')}
          />
          <RemoveButton
            label={`Remove modifier ${i + 1}`}
            onClick={() => set('Delete', (all) => all.toSpliced(i, 1))}
          />
        </Row>
      ))}
    </Card>
  );
}
