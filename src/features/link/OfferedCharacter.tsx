import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useCallback, useEffect } from 'react';
import { closeImport, openImport, useImportRequest } from '~/components/import/request';
import { characterFiles } from '~/formats/file/write';
import { nameOf } from '~/rules/character';
import type { PlayerLink } from '~/schema/link';
import { acceptHandover, declineHandover, type Offered, useOffered } from '~/store/link/taking-over';
import { Button } from '~/ui/Button';
import { Prompt } from './Prompt';

const isPreviewOpen = (): boolean => !!useImportRequest.getState().request?.handedOver;

function Offer({ offered: { id, character } }: { offered: Offered }): ReactElement {
  const navigate = useNavigate();
  const preview = useCallback(
    () =>
      openImport({
        files: characterFiles([character], Date.now()),
        handedOver: {
          title: `The GM hands you ${nameOf(character)}`,
          alongside: (draft) => acceptHandover(draft, id, character.id),
          onDecline: () => declineHandover(id),
          onDone: () => navigate({ to: '/characters/$id', params: { id: character.id } }),
        },
      }),
    [id, character, navigate],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: it opens by itself once, and closes when the offer goes.
  useEffect(() => {
    if (!useImportRequest.getState().request) preview();
    return () => void (isPreviewOpen() && closeImport());
  }, []);
  // The GM can play on with the character, and what is confirmed must be how it now stands.
  useEffect(() => void (isPreviewOpen() && preview()), [preview]);
  const actions = (
    <Button look="primary" onClick={preview}>
      See {nameOf(character)}
    </Button>
  );
  return (
    <Prompt actions={actions}>
      The GM hands you <b>{nameOf(character)}</b>.
    </Prompt>
  );
}

/** For a player: the character that the GM is handing over, which arrives as a file would. */
export function OfferedCharacter({ link }: { link: PlayerLink }): ReactElement | null {
  const offered = useOffered(link);
  if (offered) return <Offer key={offered.id} offered={offered} />;
  if (link.characterIds.length > 0) return null;
  return <Prompt tone="tells">You are at the table. The GM can now hand you a character.</Prompt>;
}
