import { type ReactElement, useState } from 'react';
import { clockFace } from '~/rules/common/time';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Row } from '~/ui/Layout';
import { CrippledFor } from './CrippledFor';

/** A row for each crippled ability. */
export function Crippled({ character }: { character: GurpsCharacter }): ReactElement {
  const [timingId, setTimingId] = useState<string | null>(null);
  return (
    <>
      {character.play.crippled.map(({ abilityId, until }) => {
        const ability = abilityById(character.sheet, abilityId);
        return (
          <Row key={abilityId} unbroken compact>
            <p>
              <b style={tint('danger')}>{ability.name}</b>
              <br />
              <span className="muted small">Crippled{until !== null && ` until ${clockFace(until)}`}</span>
            </p>
            <Button aria-label={`Set time for ${ability.name}`} onClick={() => setTimingId(abilityId)}>
              Set time
            </Button>
            <Button
              aria-label={`Restore ${ability.name}`}
              onClick={() => dispatch(character.id, { type: 'restoreAbility', abilityId })}
            >
              Restore
            </Button>
            {timingId === abilityId && (
              <CrippledFor character={character} ability={ability} onClose={() => setTimingId(null)} />
            )}
          </Row>
        );
      })}
    </>
  );
}
