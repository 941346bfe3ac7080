import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ImportFiles, PasteButton } from '~/components/import/ImportFiles';
import { samplePsionist } from '~/content/sample-psionist';
import { sampleTelepath } from '~/content/sample-telepath';
import type { Character, Rulings } from '~/rules/character';
import { addCharacter } from '~/store/actions';
import { newCreationStamp } from '~/store/chance';
import { useStore } from '~/store/store';
import { Button, buttonClass } from '~/ui/Button';
import { Row } from '~/ui/Layout';

const psionist = ({ d20 }: Rulings): Character => samplePsionist(newCreationStamp(), d20);

const telepath = ({ gurps }: Rulings): Character => sampleTelepath(newCreationStamp(), gurps);

/** The ways to get a character. */
export function Starters(): ReactElement {
  const navigate = useNavigate();
  const open = async (sample: typeof psionist): Promise<void> => {
    const id = await addCharacter(sample(useStore.getState().settings.rulings));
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
