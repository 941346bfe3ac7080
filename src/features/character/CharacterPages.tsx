import { Outlet, useMatch, useParams } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { OpenCharacter } from '~/panels/open-character';
import { Page } from '~/panels/Page';
import { rememberCharacter } from '~/platform/last-character';
import { type Character, nameOf } from '~/rules/character';
import { headline } from '~/rules/headline';
import { useHeld } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { deferred } from '~/ui/deferred';
import { CharacterHead } from './CharacterHead';

const Absent = deferred(async () => (await import('./Absent')).Absent);

const Standing = deferred(async () => (await import('./Standing')).Standing);

const PAGE = <Outlet />;

/** `clock` fills the dock of the play page. */
type Props = { clock: ReactElement };

function Opened({ character, clock }: Props & { character: Character }): ReactElement {
  const { id, system, portrait, binnedAt } = character;
  const playing = useMatch({ from: '/characters/$id/', shouldThrow: false, select: () => true });
  useEffect(() => rememberCharacter({ id, system }), [id, system]);
  return (
    <OpenCharacter value={character}>
      <Page
        fill={playing}
        head={
          <CharacterHead
            id={id}
            system={system}
            name={nameOf(character)}
            headline={binnedAt === null ? headline(character) : 'In the bin'}
            portrait={portrait}
          />
        }
        dock={playing ? clock : <Standing character={character} />}
      >
        {PAGE}
      </Page>
    </OpenCharacter>
  );
}

/** The frame around Play, Sheet and the character's other pages. */
export function CharacterPages({ clock }: Props): ReactElement | false {
  const id = useParams({ from: '/characters/$id', select: (params) => params.id });
  const held = useHeld(id);
  if (isCharacter(held)) return <Opened key={id} character={held} clock={clock} />;
  return held !== undefined && <Absent id={id} unreadable={held !== null} />;
}
