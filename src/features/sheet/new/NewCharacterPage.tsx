import { useNavigate } from '@tanstack/react-router';
import { pickBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { optionsOf } from '~/components/editors/editor';
import { Line } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { Page, PageHead } from '~/components/page/Page';
import type { Character } from '~/rules/character';
import { nameOf, SYSTEM_NAMES, type System } from '~/rules/character';
import { addCharacter } from '~/store/actions/add-character';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import type { Revise } from '../revise';
import type { Form } from './form';
import { gurpsForm } from './NewPsi';
import { d20Form } from './NewPsionist';

const FORMS = { d20: d20Form, gurps: gurpsForm };

/** The fields of the sheet that were edited directly. They are laid over what the form builds. */
const NO_EDITS: Record<System, object> = { d20: {}, gurps: {} };

/** Holds both systems' numbers, so that a look at the other loses nothing. */
const BLANK = {
  name: '',
  system: 'd20' as System,
  d20: d20Form.blank,
  gurps: gurpsForm.blank,
  edits: NO_EDITS,
};

export function NewCharacterPage(): ReactElement {
  const navigate = useNavigate();
  const rulings = useStore((state) => state.settings.rulings);
  const [entered, setEntered, forget] = useKeptState('new character', BLANK);
  const [wiped, setWiped, forgetWiped] = useKeptState<typeof BLANK | null>(
    'new character wiped',
    null,
    'evening',
  );
  const { name, system, edits, [system]: draft } = entered;
  const { build, summary, Fields } = FORMS[system] as unknown as Form<System, typeof draft>;
  const built = build(nameOf({ name }), draft, rulings);
  const character = { ...built, sheet: { ...built.sheet, ...edits[system] } } as Character;
  const set = (changed: Partial<typeof BLANK>): void => setEntered({ ...entered, ...changed });

  const revise: Revise<Character['sheet']> = async (_title, change) => {
    const { sheet } = character;
    const changed = pickBy(change(sheet), (value, key) => value !== sheet[key]);
    set({ edits: { ...edits, [system]: { ...edits[system], ...changed } } });
    return true;
  };

  async function create(): Promise<void> {
    const id = await addCharacter(character);
    if (!id) return;
    await navigate({ to: '/characters/$id', params: { id }, replace: true });
    forget();
    forgetWiped();
  }

  function startAgain(): void {
    setWiped(entered);
    forget();
  }

  return (
    <Page
      head={
        <PageHead
          title="New character"
          subtitle="Enough to play. Anything here can be changed later, on the sheet."
          actions={
            entered !== BLANK ? (
              <Button look="quiet" onClick={startAgain}>
                Start again
              </Button>
            ) : (
              wiped && <Button onClick={() => setEntered(wiped)}>Undo Start again</Button>
            )
          }
        />
      }
      dock={
        <>
          <Button look="primary" onClick={create}>
            Create and play
          </Button>
          <b>{summary(character)}</b>
        </>
      }
    >
      <Card aria-label="Who this is">
        <Line>
          <NameField value={name} onChange={(name) => set({ name })} />
          <Choice
            label="System"
            value={system}
            options={optionsOf(SYSTEM_NAMES)}
            onChange={(system) => set({ system })}
          />
        </Line>
      </Card>
      <Fields
        character={character}
        draft={draft}
        revise={revise}
        set={(changed) => set({ [system]: { ...draft, ...changed } })}
      />
    </Page>
  );
}
