import type { ReactElement } from 'react';
import { ApplyRulings } from '~/components/rulings/ApplyRulings';
import type { Rulings } from '~/rules/character';
import { compareNames } from '~/rules/common/data/names';
import { useList } from '~/store/hooks';
import { Card, Row } from '~/ui/Layout';

export function GroupDefaults({ rulings }: { rulings: Rulings }): ReactElement {
  const groups = useList('groups').toSorted((a, b) => compareNames(a.name, b.name));
  return (
    <Card title="Give a group these rulings">
      <p className="muted">
        {groups.length > 0
          ? 'The defaults above replace those of the group and of each of its members.'
          : 'There are no groups yet. Make one at the table.'}
      </p>
      <Row>
        {groups.map((group) => (
          <ApplyRulings key={group.id} group={group} rulings={rulings} />
        ))}
      </Row>
    </Card>
  );
}
