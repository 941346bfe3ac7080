import { memo, type ReactElement, useCallback, useMemo } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, typedTotal, useTypedDice } from '~/components/action/DiceInput';
import { LinkModifiers } from '~/components/gurps/LinkModifiers';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import { toggleLink } from '~/rules/gurps/gestalt/arrange';
import { canArrange, type GestaltGroup, isAnswering } from '~/rules/gurps/gestalt/group';
import { hasRolled } from '~/rules/gurps/gestalt/lineup';
import { linkUp } from '~/rules/gurps/gestalt/link-up';
import { isRolled } from '~/rules/gurps/gestalt/part';
import { type MemberPlan, planLinkUp } from '~/rules/gurps/gestalt/plan';
import type { Bond } from '~/rules/gurps/gestalt/schema';
import { namesOf } from '~/rules/gurps/gestalt/words';
import { fairDie } from '~/store/engine/random';
import { changeGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { tint } from '~/ui/classes';
import { Card, Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import { Board } from './Board';
import { Crippling } from './Crippling';
import styles from './Gestalt.module.css';
import { MemberName } from './MemberName';
import { pendingView, whoIs } from './member-views';
import { PartLevel } from './PartLevel';
import { PlannedLevels } from './PlannedLevels';
import { Problems } from './Problems';

type RowProps = {
  part: MemberPlan;
  /** Null where this device has no dice to throw for them. */
  text: string | null;
  form: string;
  onText: (memberId: string, text: string) => void;
  onOpen: (memberId: string) => void;
};

const MemberRow = memo(function MemberRow({ part, text, form, onText, onOpen }: RowProps): ReactElement {
  const { member, level, odds, weak, fp, refusal } = part;
  const { badge, colour, detail } = pendingView(part);
  const notes = [
    member.roll && detail,
    member.guest && 'guest',
    member.distant && 'distant',
    level && !member.roll && member.failures > 0 && `repeat, ${fp} FP`,
  ].filter(Boolean);
  return (
    <li>
      <button type="button" onClick={() => onOpen(member.id)}>
        <span className="unseen">Explain </span>
        <MemberName {...whoIs(member)}>
          {notes.join(' · ')}
          {weak && <span style={tint('warning')}>{notes.length > 0 && ' · '}weak link</span>}
        </MemberName>
        {member.invited || member.roll ? (
          <b style={tint(colour)}>{badge}</b>
        ) : (
          <>
            {level && <b>{figure(level.total)} </b>}
            <span className="muted">
              {refusal ? 'cannot link' : level ? `· ${percent(chance(odds))}` : 'no roll'}
            </span>
          </>
        )}
      </button>
      {text !== null && isRolled(part) && (
        <DiceInput
          label={`Dice for ${member.name}`}
          placeholder="3d6"
          text={text}
          form={form}
          onText={(typed) => onText(member.id, typed)}
        />
      )}
    </li>
  );
});

type Props = { group: GestaltGroup; drawing: boolean; onOpen: (memberId: string) => void };

function captionOf(parts: MemberPlan[], only: MemberPlan | undefined): string {
  if (only?.fp) return `a repeated attempt costs ${only.fp} FP`;
  return !only && parts.some((part) => part.weak)
    ? 'a weak link’s critical failure splits the group'
    : 'linking takes a second, and no QP';
}

/** Before the gestalt forms: who links to whom, what is wrong, everyone's odds, and the dice of those who roll here. */
export function Planning({ group, drawing, onOpen }: Props): ReactElement {
  const { gestalt, participants, hostId } = group;
  const { parts, due, problems, allJoin } = useMemo(() => planLinkUp(group), [group]);
  const views = useMemo(() => parts.map(pendingView), [parts]);
  const [texts, setTexts, forget] = useKeptState<Record<string, string>>(
    `gestalt ${gestalt.id} dice`,
    {},
    'evening',
  );
  // For its form, so that Enter in any member's box links up.
  const dice = { ...useTypedDice(`gestalt ${gestalt.id}`), clear: forget };
  const onText = useCallback(
    (id: string, text: string) => setTexts((all) => ({ ...all, [id]: text })),
    [setTexts],
  );
  const typed = new Map(Object.entries(texts).map(([id, text]) => [id, typedTotal(text)]));
  const untyped = due.filter((part) => isRolled(part) && typed.get(part.member.id) === undefined);
  const anyTyped = untyped.length < due.filter(isRolled).length;
  // A tablet that rolls for one member shows that part in full.
  const only = hostId && due.length === 1 ? due[0] : undefined;
  const answering = isAnswering(group);
  const awaited = participants.filter(({ invited, here, roll }) => (answering ? invited : !here && !roll));
  const odds = only?.odds ?? (!answering && !hasRolled(gestalt) && allJoin);
  const label = untyped.length === 0 ? 'Link up' : anyTyped ? 'Roll for the rest' : 'Roll for all';
  const onLink = (link: Bond): unknown =>
    reviseGestalt(group, `${link.kind} link`, (latest) => toggleLink(latest, link));
  return (
    <div className={styles.columns}>
      <Board group={group} views={views} onLink={drawing ? onLink : undefined} onOpen={onOpen} />
      <Card className={only && styles.ownPart}>
        <ActionPanel
          title={only ? `${only.member.name} joins` : odds ? 'Everyone joins' : 'Linking up'}
          figure={problems.length > 0 ? '–' : odds ? percent(chance(odds)) : ''}
          caption={captionOf(parts, only)}
          outcome={
            <>
              <Problems problems={problems} warnings={due.flatMap((part) => part.warning ?? [])} />
              {hostId && (
                <p role="status" className="muted">
                  {awaited.length > 0 &&
                    `Waiting for ${namesOf(awaited)} to ${answering ? 'answer' : 'roll'}.`}
                </p>
              )}
            </>
          }
          footer={
            due.length > 0 &&
            !answering && (
              <ActionForm
                label={only ? 'Roll my part' : label}
                dice={dice}
                refused={problems.length > 0}
                onAct={() => changeGestalt(group, 'link-up', (latest) => linkUp(latest, typed, fairDie))}
              >
                {only && isRolled(only) && (
                  <DiceInput
                    label="Your dice"
                    form={dice.form}
                    text={texts[only.member.id] ?? ''}
                    onText={(text) => onText(only.member.id, text)}
                  />
                )}
              </ActionForm>
            )
          }
        >
          {participants.map(
            ({ id, name, character }) =>
              character && <Crippling key={id} name={name} character={character} />,
          )}
          {only?.level ? (
            <PartLevel group={group} part={only} />
          ) : (
            <ul className={styles.members}>
              {parts.map((part) => (
                <MemberRow
                  key={part.member.id}
                  part={part}
                  text={due.includes(part) && !answering ? (texts[part.member.id] ?? '') : null}
                  form={dice.form}
                  onText={onText}
                  onOpen={onOpen}
                />
              ))}
            </ul>
          )}
          <PlannedLevels group={group} />
          {canArrange(group) && !only && (
            <Row compact>
              <LinkModifiers
                character={null}
                value={gestalt.modifiers}
                onChange={(modifiers) =>
                  reviseGestalt(group, 'modifier', (latest) => ({ ...latest, modifiers }))
                }
              />
              <span className="muted small">for everyone</span>
            </Row>
          )}
        </ActionPanel>
      </Card>
    </div>
  );
}
