import { Swords } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useAim, WEAPONS } from '~/components/aim/useAim';
import { useLastAction } from '~/components/aim/useLastAction';
import { RollPanel } from '~/components/character/RollPanel';
import { type Character, nameOf } from '~/rules/character';
import type { ListedRoll } from '~/rules/common/rolls/checks';
import { isFullAttack } from '~/rules/d20/rolls/attack';
import { rulesOf } from '~/rules/systems';
import { useRecentEntries, useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice } from '~/ui/Field';
import { Row } from '~/ui/Layout';

function AimedAttack({
  foe,
  attack,
  targetId,
}: {
  foe: Character;
  attack: ListedRoll;
  targetId: string;
}): ReactElement {
  const aim = useAim(foe, WEAPONS);
  const takeAim = useEffectEvent(() => aim.set({ ids: [targetId], name: '' }));
  useEffect(() => takeAim(), []);
  return <RollPanel character={foe} roll={attack} />;
}

type Props = { foeId: string; targetId: string; onClose: () => void };

function OpportunityDialog({ foeId, targetId, onClose }: Props): ReactElement | null {
  const foe = useStoredCharacter(foeId);
  const [key, setKey] = useState<string>();
  if (!isCharacter(foe)) return null;
  const attacks = rulesOf(foe)
    .rolls(foe)
    .filter(({ group, key }) => group === 'attacks' && !isFullAttack(key));
  const attack = attacks.find((one) => one.key === key) ?? attacks[0];
  return (
    <Dialog title={`${nameOf(foe)}’s attack of opportunity`} onClose={onClose} done>
      {attacks.length > 1 && (
        <Choice
          label="Attack"
          hideLabel
          value={attack?.key}
          options={attacks.map((one) => [one.key, one.name] as const)}
          onChange={setKey}
        />
      )}
      {attack ? (
        <AimedAttack key={attack.key} foe={foe} attack={attack} targetId={targetId} />
      ) : (
        <p>{nameOf(foe)} has no attack on their sheet.</p>
      )}
    </Dialog>
  );
}

type OfferProps = { id: string; name: string; provokedAt: number; onTake: () => void };

/** The foe's own journal says whether they have taken it, so that undo and reload agree. */
function Opportunity({ id, name, provokedAt, onTake }: OfferProps): ReactElement | false {
  const isTaken = useRecentEntries(id).some(({ kind, at }) => kind === 'roll' && at > provokedAt);
  return (
    !isTaken && (
      <Button onClick={onTake}>
        <Swords size={16} /> Attack of opportunity by {name}
      </Button>
    )
  );
}

/** Offers each stored foe whom the last activation provoked their attack. */
export function Opportunities({ character }: { character: Character }): ReactElement {
  const { action } = useLastAction(character);
  const [foeId, setFoeId] = useState<string>();
  return (
    <>
      {action?.provoked?.some(({ id }) => id) && (
        <Row compact>
          {action.provoked.map(
            ({ id, name }) =>
              id && (
                <Opportunity
                  key={id}
                  id={id}
                  name={name}
                  provokedAt={action.at}
                  onTake={() => setFoeId(id)}
                />
              ),
          )}
        </Row>
      )}
      {foeId && (
        <OpportunityDialog foeId={foeId} targetId={character.id} onClose={() => setFoeId(undefined)} />
      )}
    </>
  );
}
