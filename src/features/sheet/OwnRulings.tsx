import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { RulingsEditor } from '~/components/rulings/RulingsEditor';
import { type Character, nameOf } from '~/rules/character';
import { edit } from '~/store/actions/edit';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Fold } from '~/ui/Fold';
import { Card, Row } from '~/ui/Layout';

type Props = Pick<Character, 'id' | 'system' | 'rulings' | 'groupId'>;

/** The character's own rulings, compared with its group's or else with the defaults. */
export const OwnRulings = memo(function OwnRulings({ rulings, groupId, ...ref }: Props): ReactElement {
  const group = useList('groups').find(({ id }) => id === groupId);
  const defaults = useStore((state) => state.settings.rulings);
  const usual = (group?.rulings ?? defaults)[ref.system];
  const whose = group ? `those of ${nameOf(group)}` : 'the defaults';
  const agrees = isEqual(rulings, usual);
  const set = (title: string, changed: object, field?: string): Promise<unknown> =>
    edit(ref, title, (character) => Object.assign(character.rulings, changed), field);
  return (
    <Card>
      <Fold title="Rulings" hint={`${agrees ? 'The same as' : 'Different from'} ${whose}`}>
        <RulingsEditor
          system={ref.system}
          value={rulings}
          onChange={(changed, key) => set('Change a ruling', changed, key)}
        />
        {!agrees && (
          <Row>
            <Button onClick={() => set('Reset rulings', usual)}>Use {whose}</Button>
          </Row>
        )}
      </Fold>
    </Card>
  );
});
