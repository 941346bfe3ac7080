import { type ReactElement, useState } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { bind } from '~/components/editors/editor';
import { Ledger } from '~/components/report/Ledger';
import { Result } from '~/components/report/Result';
import { LIMITS } from '~/rules/common/data/limits';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import { isRolled, type PartRequest, planOwnPart } from '~/rules/gurps/gestalt/part';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { dispatch } from '~/store/dispatch';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { CripplingCheck } from './CripplingCheck';
import { LinkModifiers } from './LinkModifiers';

const USUAL_SIZES = [2, 3, 4, 5, 6, 7];
const CONTACTS = [
  [false, 'In touch'],
  [true, 'Distant'],
] as const;

type Props = { character: GurpsCharacter; onClose: () => void };

/** One character's roll in a gestalt that is run on another tablet. */
export function OwnPartDialog({ character, onClose }: Props): ReactElement {
  const key = `own part ${character.id}`;
  const [request, setRequest] = useState<PartRequest>({ size: 2, distant: false, failures: 0 });
  const choose = (choices: Partial<PartRequest>): void => setRequest((old) => ({ ...old, ...choices }));
  const dice = useTypedDice(key);
  const { typed } = bind({ value: request, onChange: choose });
  const plan = planOwnPart(character, request);
  const { level, odds, fp, refusal, warning } = plan;
  return (
    <Dialog title="My part in a gestalt" onClose={onClose}>
      <ActionPanel
        title="To join"
        figure={refusal ? '–' : percent(chance(odds))}
        caption={`${level || refusal ? '' : 'Gestalt Familiarity: no roll · '}costs ${fp > 0 ? `${fp} FP` : 'nothing'}`}
        outcome={
          <>
            <Result characterId={character.id} shows={({ kind }) => kind === 'gestalt'} />
            <CripplingCheck character={character} />
            {(refusal ?? warning) && <Notice>{refusal ?? warning}</Notice>}
          </>
        }
        footer={
          <ActionForm
            label="Link up"
            dice={dice}
            refused={!!refusal}
            onAct={() => dispatch(character.id, { type: 'rollOwnPart', ...request, dice: dice.typed })}
          >
            {isRolled(plan) && <DiceInput label="Link dice" placeholder="Your 3d6" {...dice.box('link')} />}
          </ActionForm>
        }
      >
        <Stepper label="Psis attempting" min={2} max={LIMITS.score} {...typed('size')} />
        <Row compact>
          {USUAL_SIZES.map((size) => (
            <Chip key={size} on={size === request.size} onClick={() => choose({ size })}>
              {size}
              <span className="unseen"> psis</span>
            </Chip>
          ))}
        </Row>
        <Row spread>
          <Choice label="Kind of link" hideLabel options={CONTACTS} {...typed('distant')} />
          <LinkModifiers
            character={character}
            value={request.modifiers ?? []}
            onChange={(modifiers) => choose({ modifiers })}
          />
        </Row>
        {level && (
          <>
            <Stepper label="My failed tries so far" max={LIMITS.score} {...typed('failures')} />
            <Ledger parts={level.parts} base total={['Roll against', figure(level.total)]} />
          </>
        )}
      </ActionPanel>
    </Dialog>
  );
}
