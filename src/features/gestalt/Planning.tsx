import { memo, type ReactElement, useCallback, useMemo, useState } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, typedTotal, useTypedDice } from '~/components/action/DiceInput';
import { LinkModifiers } from '~/components/gurps/LinkModifiers';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import { toggleLink } from '~/rules/gurps/gestalt/arrange';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { linkUp } from '~/rules/gurps/gestalt/link-up';
import { isRolled } from '~/rules/gurps/gestalt/part';
import { planLinkUp, type SeatPlan } from '~/rules/gurps/gestalt/plan';
import type { Link } from '~/rules/gurps/gestalt/schema';
import { changeGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { tint } from '~/ui/classes';
import { Card, Row } from '~/ui/Layout';
import { Board } from './Board';
import { Crippling } from './Crippling';
import styles from './Gestalt.module.css';
import { MemberName } from './MemberName';
import { plannedView, whoIs } from './member-views';
import { PlannedLevels } from './PlannedLevels';
import { Problems } from './Problems';

type RowProps = {
  part: SeatPlan;
  text: string;
  form: string;
  onText: (memberId: string, text: string) => void;
  onOpen: (memberId: string) => void;
};

const MemberRow = memo(function MemberRow({ part, text, form, onText, onOpen }: RowProps): ReactElement {
  const { seat, level, odds, weak, fp, refusal } = part;
  const notes = [
    !seat.character && 'guest',
    seat.distant && 'distant',
    level && seat.failures > 0 && `repeat, ${fp} FP`,
  ].filter(Boolean);
  return (
    <li>
      <button type="button" onClick={() => onOpen(seat.id)}>
        <span className="unseen">Explain </span>
        <MemberName {...whoIs(seat)}>
          {notes.join(' · ')}
          {weak && <span style={tint('warning')}>{notes.length > 0 && ' · '}weak link</span>}
        </MemberName>
        {level && <b>{figure(level.total)} </b>}
        <span className="muted">
          {refusal ? 'cannot link' : level ? `· ${percent(chance(odds))}` : 'no roll'}
        </span>
      </button>
      {isRolled(part) && (
        <DiceInput
          label={`Dice for ${seat.name}`}
          placeholder="3d6"
          text={text}
          form={form}
          onText={(typed) => onText(seat.id, typed)}
        />
      )}
    </li>
  );
});

type Props = { group: GestaltGroup; drawing: boolean; onOpen: (memberId: string) => void };

/** Before the roll: who links to whom, what is wrong, and everyone's odds. */
export function Planning({ group, drawing, onOpen }: Props): ReactElement {
  const { parts, problems, allJoin } = useMemo(() => planLinkUp(group), [group]);
  const views = useMemo(() => parts.map(plannedView), [parts]);
  const [texts, setTexts] = useState<ReadonlyMap<string, string>>(new Map());
  // For its form alone, so that Enter in any member's box links up.
  const dice = useTypedDice();
  const onText = useCallback((id: string, text: string) => setTexts((all) => new Map(all).set(id, text)), []);
  const typed = new Map([...texts].map(([id, text]) => [id, typedTotal(text)]));
  const untyped = parts.filter((part) => isRolled(part) && typed.get(part.seat.id) === undefined);
  const anyTyped = untyped.length < parts.filter(isRolled).length;
  const warnings = parts.flatMap((part) => part.warning ?? []);
  const onLink = (link: Link): unknown =>
    reviseGestalt(group, `${link.kind} link`, (gestalt) => toggleLink(gestalt, link));
  return (
    <div className={styles.columns}>
      <Board group={group} views={views} onLink={drawing ? onLink : undefined} onOpen={onOpen} />
      <Card>
        <ActionPanel
          title="Everyone joins"
          figure={problems.length > 0 ? '–' : percent(chance(allJoin))}
          caption={
            parts.some((part) => part.weak)
              ? 'a weak link’s critical failure splits the group'
              : 'linking takes a second, and no QP'
          }
          outcome={<Problems problems={problems} warnings={warnings} />}
          footer={
            <ActionForm
              label={untyped.length === 0 ? 'Link up' : anyTyped ? 'Roll for the rest' : 'Roll for all'}
              dice={dice}
              refused={problems.length > 0}
              onAct={() => changeGestalt(group, 'link-up', (stored, roller) => linkUp(stored, typed, roller))}
            />
          }
        >
          {group.seats.map(
            ({ id, name, character }) =>
              character && <Crippling key={id} name={name} character={character} />,
          )}
          <ul className={styles.members}>
            {parts.map((part) => (
              <MemberRow
                key={part.seat.id}
                part={part}
                text={texts.get(part.seat.id) ?? ''}
                form={dice.form}
                onText={onText}
                onOpen={onOpen}
              />
            ))}
          </ul>
          <PlannedLevels group={group} />
          <Row compact>
            <LinkModifiers
              character={null}
              value={group.gestalt.modifiers}
              onChange={(modifiers) =>
                reviseGestalt(group, 'modifier', (gestalt) => ({ ...gestalt, modifiers }))
              }
            />
            <span className="muted small">for everyone</span>
          </Row>
        </ActionPanel>
      </Card>
    </div>
  );
}
