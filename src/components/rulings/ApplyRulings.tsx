import type { ReactElement } from 'react';
import { useMessageUntilNextStep } from '~/components/page/useMessageUntilNextStep';
import { nameOf, type Rulings } from '~/rules/character';
import { counted } from '~/rules/common/words';
import type { Group } from '~/schema/rows';
import { applyRulings } from '~/store/actions/groups';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';

/** Gives a group's members its rulings, or the group and its members `rulings`, and says what came of it. */
export function ApplyRulings({ group, rulings }: { group: Group; rulings?: Rulings }): ReactElement {
  const [applied, tell] = useMessageUntilNextStep();
  const apply = async (): Promise<void> => {
    const changed = await applyRulings(group.id, rulings);
    if (changed === undefined) return;
    tell(changed ? `Changed for ${counted(changed, 'member')}.` : 'Every member has these rulings.');
  };
  return (
    <Row>
      <Button onClick={apply}>Apply to {nameOf(group)}</Button>
      <p aria-live="polite" className="muted">
        {applied}
      </p>
    </Row>
  );
}
