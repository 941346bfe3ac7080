import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ImportFiles, PasteButton } from '~/components/import/ImportFiles';
import type { Character, Rulings } from '~/rules/character';
import { addCharacter } from '~/store/actions';
import { newCreationStamp } from '~/store/chance';
import { useStore } from '~/store/store';
import { Button, buttonClass } from '~/ui/Button';
import { Row } from '~/ui/Layout';

const psionist = async ({ d20 }: Rulings): Promise<Character> =>
  (await import('~/content/sample-psionist')).samplePsionist(newCreationStamp(), d20);

const telepath = async ({ gurps }: Rulings): Promise<Character> =>
  (await import('~/content/sample-telepath')).sampleTelepath(newCreationStamp(), gurps);

/** The ways to get a character. */
export function Starters(): ReactElement {
  const navigate = useNavigate();
  const open = async (sample: typeof psionist): Promise<void> => {
    const id = await addCharacter(await sample(useStore.getState().settings.rulings));
    if (id) await navigate({ to: '/characters/$id', params: { id } });
  };
  return (
    <Row>
      <Link to="/new" className={buttonClass('primary')}>
        New character
      </Link>
      <Button onClick={() => open(psionist)}>Try Sample Psionist</Button>
      <Button onClick={() => open(telepath)}>Try Sample Telepath</Button>
      <ImportFiles />
      <PasteButton />
    </Row>
  );
}
