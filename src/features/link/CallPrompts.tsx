import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { nameOf } from '~/rules/character';
import { figure, listed } from '~/rules/common/words';
import { findFighter } from '~/rules/encounter/schema';
import { rulesOf } from '~/rules/systems';
import { useList, useStoredCharacter } from '~/store/hooks';
import { type Answer, answerCall, type Call, endCall, takeInitiatives, useCall } from '~/store/link/calls';
import { useParty } from '~/store/link/party';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import styles from './Link.module.css';
import { Prompt } from './Prompt';

function Result({ answer }: { answer: Answer | undefined }): ReactElement {
  if (!answer) return <span className="muted">has not rolled</span>;
  const { roll, earlier } = answer;
  return (
    <>
      {roll ? (
        <b style={tint(roll.tone)}>
          {figure(roll.total)} {roll.outcome}
        </b>
      ) : (
        <span className="muted">declined to roll</span>
      )}
      {earlier.length > 0 && (
        <span style={tint('warning')}> after undoing {listed(earlier.map(figure))}</span>
      )}
    </>
  );
}

/** For the GM: each player's result, as it comes in. */
export function CallResults(): ReactElement | null {
  const { call, answers } = useCall();
  const party = useParty();
  const encounters = useList('encounters');
  if (!call) return null;
  const fight =
    call.body.name === 'Initiative' &&
    encounters.find((one) => [...answers].some(([id, { roll }]) => roll && findFighter(one, id)));
  const actions = (
    <>
      {fight && (
        <Button look="primary" onClick={() => takeInitiatives(fight.id, answers)}>
          Use for the turn order
        </Button>
      )}
      <Button onClick={() => endCall(call)}>Close the call</Button>
    </>
  );
  return (
    <Prompt tone="tells" actions={actions}>
      <ul className={styles.answers} aria-label={`Rolls for ${call.body.name}`}>
        <li>
          <b>{call.body.name}</b>
        </li>
        {party
          .filter(({ id }) => call.to.includes(id))
          .map(({ id, name }) => (
            <li key={id}>
              {name} <Result answer={answers.get(id)} />
            </li>
          ))}
      </ul>
    </Prompt>
  );
}

type CalledProps = { call: Call; id: string; localId: string; answer: Answer | undefined };

function Called({ call, answer, ...who }: CalledProps): ReactElement | null {
  const character = useStoredCharacter(who.localId);
  const dice = useTypedDice(`${who.localId} ${call.id}`);
  if (!isCharacter(character) || answer?.roll === null) return null;
  const { name } = call.body;
  if (answer)
    return (
      <Prompt tone="tells">
        The GM has {nameOf(character)}’s {name}: <Result answer={answer} />
      </Prompt>
    );
  const roll = rulesOf(character)
    .rolls(character)
    .find((one) => one.name === name);
  const actions = (
    <>
      <Button look="quiet" onClick={() => answerCall(call, who, null)}>
        Pass
      </Button>
      {roll && (
        <ActionForm
          label={`Roll ${name}`}
          dice={dice}
          onAct={() => answerCall(call, who, roll.key, dice.typed)}
        >
          <DiceInput label={`Dice for ${name}`} placeholder="Your dice" {...dice.box('main')} />
        </ActionForm>
      )}
    </>
  );
  return (
    <Prompt actions={actions}>
      The GM asks {nameOf(character)} for{' '}
      <b>
        {name} {roll?.figure}
      </b>
    </Prompt>
  );
}

/** For a player: the roll that the GM asks of each of their characters. */
export function CalledRolls(): ReactElement[] {
  const { call, answers } = useCall();
  return useParty().flatMap(({ id, localId }) =>
    localId && call?.to.includes(id) ? (
      <Called key={id + call.body.id} call={call} id={id} localId={localId} answer={answers.get(id)} />
    ) : (
      []
    ),
  );
}
