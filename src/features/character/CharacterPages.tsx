import { Navigate, Outlet, useMatch, useParams } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { OpenCharacter } from '~/components/page/open-character';
import { Page } from '~/components/page/Page';
import { rememberCharacter } from '~/platform/last-character';
import { type Character, nameOf, SYSTEM_NAMES } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { CharacterHead } from './CharacterHead';
import { ClockAndMeters } from './ClockAndMeters';
import { MissingCharacter } from './MissingCharacter';

const PAGE = <Outlet />;

/** `clock` fills the dock of the play page. */
type Props = { clock: ReactElement };

function Opened({ character, clock }: Props & { character: Character }): ReactElement {
  const { id, system, portrait, binnedAt } = character;
  const playing = useMatch({ from: '/shell/characters/$id/', shouldThrow: false, select: () => true });
  useEffect(() => rememberCharacter({ id }), [id]);
  return (
    <OpenCharacter value={character}>
      <Page
        fill={playing}
        head={
          <CharacterHead
            id={id}
            system={system}
            name={nameOf(character)}
            headline={
              binnedAt === null
                ? `${SYSTEM_NAMES[system]} · ${rulesOf(character).headline(character)}`
                : 'In the bin'
            }
            portrait={portrait}
          />
        }
        dock={playing ? clock : <ClockAndMeters character={character} />}
      >
        {PAGE}
      </Page>
    </OpenCharacter>
  );
}

/** The frame around Play, Sheet and the character's other pages. */
export function CharacterPages({ clock }: Props): ReactElement | false {
  const id = useParams({ from: '/shell/characters/$id', select: (params) => params.id });
  const loaded = useStoredCharacter(id);
  if (isCharacter(loaded)) return <Opened key={id} character={loaded} clock={clock} />;
  if (loaded) return <Navigate to="/characters/$id/recover" params={{ id }} replace />;
  return loaded === null && <MissingCharacter />;
}
