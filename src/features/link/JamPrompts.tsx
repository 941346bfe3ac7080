import { type ReactElement, useState } from 'react';
import { DiceInput, typedTotal } from '~/components/action/DiceInput';
import { CharacterSelect } from '~/components/identity/CharacterSelect';
import { chance, percent } from '~/rules/common/dice/odds';
import {
  ANSWER,
  Answer,
  answerWords,
  CHALLENGE,
  Challenge,
  planAnswer,
} from '~/rules/gurps/psi/jam-across-tablets';
import { GM, type Link } from '~/schema/link';
import { closeJam, sendAnswer } from '~/store/gestalt/shared-jam';
import { useStoredCharacter } from '~/store/hooks';
import { type Note, useNotes } from '~/store/link/notes';
import { useParty } from '~/store/link/party';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import { Prompt } from './Prompt';

type AskedProps = { challenge: Note<Challenge>; jammer: string; tableId: string; localId: string | null };

/** The rival's side. The GM, who has no `localId`, says which of their characters it is. */
function Asked({ challenge, jammer, tableId, localId }: AskedProps): ReactElement {
  const [rivalId, setRivalId] = useState(localId);
  const [text, setText] = useState('');
  const stored = useStoredCharacter(rivalId);
  const rival = isCharacter(stored) && stored.system === 'gurps' ? stored : undefined;
  const plan = rival && planAnswer(rival, challenge.body);
  return (
    <Prompt
      actions={
        <>
          {!localId && (
            <CharacterSelect
              label="Whose use is it?"
              none="Choose"
              system="gurps"
              value={rivalId}
              onChange={setRivalId}
            />
          )}
          <Button look="quiet" onClick={() => sendAnswer(challenge, tableId)}>
            Nothing to jam
          </Button>
          {rival && typeof plan === 'object' && (
            <>
              <DiceInput label="Dice against Jam" placeholder="Your 3d6" text={text} onText={setText} />
              <Button
                look="primary"
                onClick={() =>
                  sendAnswer(challenge, tableId, { rivalId: rival.id, jammer, typed: typedTotal(text) })
                }
              >
                Roll against Jam
              </Button>
            </>
          )}
        </>
      }
    >
      {jammer} is jamming{' '}
      <b>
        {rival && `${rival.name}’s `}
        {challenge.body.ability}
      </b>
      .{' '}
      {typeof plan === 'object'
        ? `Roll against ${plan.side.total}: ${percent(chance(plan.odds))} to hold out.`
        : plan}
    </Prompt>
  );
}

/** Jams across tablets: those that this device must answer, and the answers to its own. */
export function JamPrompts({ link }: { link: Link }): ReactElement[] {
  const [party, challenges, answers] = [useParty(), useNotes(CHALLENGE, Challenge), useNotes(ANSWER, Answer)];
  const nameOf = (id: string): string => party.find((one) => one.id === id)?.name ?? 'The GM’s psi';
  return challenges.flatMap((challenge) => {
    const {
      id,
      from,
      to: [to = ''],
      mine,
      body,
    } = challenge;
    const answer = answers.find((note) => note.body.challengeId === id && note.from === to)?.body;
    if (mine) {
      const close = (): Promise<unknown> => closeJam(challenge, answer, nameOf(to));
      return (
        <Prompt
          key={id}
          tone={answer ? 'asks' : 'tells'}
          actions={
            <Button look={answer ? 'primary' : 'quiet'} onClick={close}>
              {answer ? 'OK' : 'Stop waiting'}
            </Button>
          }
        >
          {answer ? (
            <b>{answerWords(body, answer, nameOf(to))}</b>
          ) : (
            `${nameOf(to)} has yet to roll against the Jam.`
          )}
        </Prompt>
      );
    }
    const localId = party.find((one) => one.id === to)?.localId ?? null;
    if (answer || !(localId || (to === GM && link.role === 'gm'))) return [];
    return <Asked key={id} challenge={challenge} jammer={nameOf(from)} tableId={to} localId={localId} />;
  });
}
