import { type ReactElement, useState } from 'react';
import { entriesIn, type Role, type StatBlocksDraft, withAnswer } from '~/formats/statblock/draft';
import { counted } from '~/rules/common/words';
import { Choice, type Option } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import { CreatureCard } from './CreatureCard';

const ROLES: Option<Role | undefined>[] = [
  ['pc', 'A player’s character'],
  ['npc', 'An NPC'],
  ['foe', 'A foe for the library'],
];

type Props = { draft: StatBlocksDraft; onChange: (draft: StatBlocksDraft) => void };

/** Each creature's text beside what was read from it. Of several, one is open at a time. */
export function StatBlockReview({ draft, onChange }: Props): ReactElement {
  const entries = entriesIn(draft);
  const [opened, open] = useState<string>();
  const isAlone = entries.length === 1;
  const [role, ...otherRoles] = new Set(entries.map((entry) => entry.role));
  const marked = entries.filter(({ creature }) => creature.doubts.length > 0).length;
  return (
    <>
      <Choice
        label={isAlone ? 'Bring it in as' : 'Bring each in as'}
        value={otherRoles.length > 0 ? undefined : role}
        options={ROLES}
        onChange={(role) => onChange({ ...draft, answers: { ...draft.answers, role } })}
      />
      {!isAlone && (
        <Overline>
          {counted(entries.length, 'creature')} found{marked > 0 && `, ${marked} to check`}
        </Overline>
      )}
      <VirtualList items={entries} keyOf={({ key }) => key} rowHeight={70} gap={8} wholeUpTo={20}>
        {(entry) => (
          <CreatureCard
            entry={entry}
            corrections={draft.answers.blocks[entry.key]?.corrections ?? {}}
            isOpen={isAlone || opened === entry.key}
            onToggle={isAlone ? undefined : () => open(opened === entry.key ? undefined : entry.key)}
            onAnswer={(answer) => onChange(withAnswer(draft, entry.key, answer))}
          />
        )}
      </VirtualList>
    </>
  );
}
