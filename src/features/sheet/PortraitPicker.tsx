import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { scaledPortrait } from '~/platform/portrait';
import type { Character } from '~/rules/character';
import { edit } from '~/store/actions/edit';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { FileButton } from '~/ui/FileButton';
import { Row } from '~/ui/Layout';

export function PortraitPicker(
  character: Pick<Character, 'id' | 'system' | 'name' | 'portrait'>,
): ReactElement {
  const set = (portrait: string | null): unknown =>
    edit(character, portrait ? 'New portrait' : 'Removed the portrait', (stored) => {
      stored.portrait = portrait;
    });
  const onPick = ([picture]: File[]): unknown =>
    picture &&
    scaledPortrait(picture).then(set, (error: Error) => showAlert(`${picture.name}: ${error.message}`));
  return (
    <Row>
      <Avatar {...character} />
      <FileButton label="Choose a portrait" accept="image/*" onPick={onPick} />
      {character.portrait && (
        <Button look="quiet" onClick={() => set(null)}>
          Remove portrait
        </Button>
      )}
    </Row>
  );
}
