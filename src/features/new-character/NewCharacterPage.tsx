import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { optionsOf } from '~/components/editors/editor';
import { Line, NameField } from '~/components/editors/fields';
import { Page, PageHead } from '~/components/Page';
import { useBusy } from '~/components/useBusy';
import { type Character, nameOf, SYSTEM_NAMES, type System } from '~/rules/character';
import { figure } from '~/rules/common/words';
import { quickD20Character } from '~/rules/d20/quick';
import { threshold } from '~/rules/d20/sheet';
import { ledger } from '~/rules/gurps/ledger';
import { type GurpsNumbers, quickGurpsCharacter } from '~/rules/gurps/quick';
import { addCharacter } from '~/store/actions';
import { newCreationStamp, newId } from '~/store/chance';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { NewPsi } from './NewPsi';
import { NewPsionist, type PsionistDraft, psionistNumbers } from './NewPsionist';

function standing(character: Character): string {
  if (character.system === 'd20') return `Threshold ${threshold(character.sheet).total}`;
  return `${figure(ledger(character.sheet).spent)} of ${character.sheet.budget} points`;
}

/** Holds both systems' drafts, so that a look at the other loses nothing. */
export function NewCharacterPage(): ReactElement {
  const navigate = useNavigate();
  const rulings = useStore((state) => state.settings.rulings);
  const [system, setSystem] = useState<System>('d20');
  const [name, setName] = useState('');
  const [psionist, setPsionist] = useState<PsionistDraft>({ level: 1, declined: [] });
  const [psi, setPsi] = useState<GurpsNumbers>({});
  const [, once] = useBusy();

  // What the page shows and what is stored are built the same way.
  const build = (): Character =>
    system === 'd20'
      ? quickD20Character(nameOf({ name }), psionistNumbers(psionist), newCreationStamp(), rulings.d20, newId)
      : quickGurpsCharacter(nameOf({ name }), psi, newCreationStamp(), rulings.gurps, newId);
  const character = build();
  const create = async (): Promise<void> => {
    const id = await addCharacter(build());
    if (id) await navigate({ to: '/characters/$id', params: { id }, replace: true });
  };

  return (
    <Page
      head={<PageHead title="New character" subtitle="Enough to play. The sheet has the rest." />}
      dock={
        <>
          <Button look="primary" onClick={() => once(create)}>
            Create and play
          </Button>
          <b>{standing(character)}</b>
        </>
      }
    >
      <Card aria-label="Who this is">
        <Line>
          <NameField value={name} onChange={setName} />
          <Choice label="System" value={system} options={optionsOf(SYSTEM_NAMES)} onChange={setSystem} />
        </Line>
      </Card>
      {character.system === 'd20' ? (
        <NewPsionist sheet={character.sheet} draft={psionist} onChange={setPsionist} />
      ) : (
        <NewPsi character={character} draft={psi} onChange={setPsi} />
      )}
    </Page>
  );
}
