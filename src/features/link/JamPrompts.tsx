import { type ReactElement, useState } from 'react';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { CharacterSelect } from '~/components/identity/CharacterSelect';
import { chance, percent } from '~/rules/common/dice/odds';
import { answerWords } from '~/rules/gurps/psi/jam';
import { oddsOfHolding, rivalOf, rivalsSide } from '~/rules/gurps/psi/jam-rival';
import { GM, type Link } from '~/schema/link';
import type { NoteOf } from '~/schema/notes';
import { answerJam, closeJam } from '~/store/gestalt/jam';
import { GMS_PSI } from '~/store/gestalt/read-gestalts';
import { useStoredCharacter } from '~/store/hooks';
import { useNotes } from '~/store/link/notes';
import { useParty } from '~/store/link/party';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import { Prompt } from './Prompt';

type AskedProps = { challenge: NoteOf<'jam'>; jammer: string; tableId: string; localId: string | null };

/** The rival's side. The GM, who has no `localId`, says which of their characters it is. */
function Asked({ challenge, jammer, tableId, localId }: AskedProps): ReactElement {
  const [rivalId, setRivalId] = useState(localId ?? challenge.body.npcId ?? null);
  const dice = useTypedDice(`jam ${challenge.id}`);
  const stored = useStoredCharacter(rivalId);
  const rival = isCharacter(stored) && stored.system === 'gurps' ? stored : undefined;
  const numbers = rival && rivalOf(rival, challenge.body.ability);
  const side = typeof numbers === 'object' && rivalsSide(numbers);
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
          <Button look="quiet" onClick={() => answerJam(challenge, tableId)}>
            Nothing to jam
          </Button>
          {rival && side && (
            <>
              <DiceInput label="Dice against Jam" placeholder="Your 3d6" {...dice.box('opponent')} />
              <Button
                look="primary"
                onClick={() =>
                  answerJam(challenge, tableId, { rivalId: rival.id, by: jammer, typed: dice.typed.opponent })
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
      {side &&
        `Roll against ${side.total}: ${percent(chance(oddsOfHolding(side, challenge.body.margin)))} to hold out.`}
      {typeof numbers === 'string' && numbers}
    </Prompt>
  );
}

/** Jams across tablets: those that this device must answer, and the answers to its own. */
export function JamPrompts({ link }: { link: Link }): ReactElement[] {
  const [party, challenges, answers] = [useParty(), useNotes('jam'), useNotes('jam-answer')];
  const nameOf = (id: string): string => party.find((one) => one.id === id)?.name ?? GMS_PSI.name;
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
            <b>{answerWords(body.ability, answer.stopped, nameOf(to))}</b>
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
