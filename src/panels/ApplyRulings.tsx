import { type ReactElement, useState } from 'react';
import type { Group } from '~/formats/rows';
import { nameOf, type Rulings } from '~/rules/character';
import { counted } from '~/rules/common/words';
import { applyRulings } from '~/store/groups';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';

/** Gives a group's members its rulings, or the group and its members `rulings`, and says what came of it. */
export function ApplyRulings({ group, rulings }: { group: Group; rulings?: Rulings }): ReactElement {
  const newestStep = useStore((state) => state.history.done.at(-1));
  const [applied, setApplied] = useState<{ changed: number; step: unknown }>();
  const apply = async (): Promise<void> => {
    const changed = await applyRulings(group.id, rulings);
    if (changed !== undefined) setApplied({ changed, step: useStore.getState().history.done.at(-1)?.id });
  };
  return (
    <Row>
      <Button onClick={apply}>Apply to {nameOf(group)}</Button>
      <p aria-live="polite" className="muted">
        {applied &&
          applied.step === newestStep?.id &&
          (applied.changed
            ? `Changed for ${counted(applied.changed, 'member')}.`
            : 'Every member has these rulings.')}
      </p>
    </Row>
  );
}
