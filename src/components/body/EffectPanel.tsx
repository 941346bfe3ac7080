import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { EffectEditor } from '~/components/effects/EffectEditor';
import { StockList } from '~/components/effects/StockList';
import { type Character, nameOf } from '~/rules/character';
import { changesLine } from '~/rules/common/effects/effect-words';
import type { Effect } from '~/rules/common/effects/effects';
import { isFall } from '~/rules/common/events';
import { counted, dotted } from '~/rules/common/words';
import { effectConsequences } from '~/rules/effects';
import { rulesOf } from '~/rules/systems';
import { dispatchEach } from '~/store/actions/landings';
import { Button, IconButton } from '~/ui/Button';
import { Notice } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';

const BLANK: Effect = { name: '', changes: [], lasts: null, source: '' };

/** The effect as one character gets it. */
type EffectFor = (character: Character) => Effect;

/** Each system has its own version of a common effect. */
const common =
  (effect: Effect): EffectFor =>
  (character) =>
    rulesOf(character).commonEffects.find(({ name }) => name === effect.name) ?? effect;

/** Says who would go down, before the tap. */
function warningOf(characters: readonly Character[], effectFor: EffectFor): string {
  const falls = characters.flatMap((character) => {
    const fall = effectConsequences(character, effectFor(character)).find(isFall);
    return fall ? [characters.length > 1 ? `${nameOf(character)}: ${fall.text}` : fall.text] : [];
  });
  return falls.length > 0
    ? `If you add it: ${falls.slice(0, 3).join(' ')}${falls.length > 3 ? ` And ${falls.length - 3} more.` : ''}`
    : '';
}

type Props = { characters: readonly Character[]; onDone: () => void };

/** A common effect in one tap, or any other from an editor. */
export function EffectPanel({ characters, onDone }: Props): ReactElement | null {
  const [first, second] = characters;
  const [draft, setDraft, forgetDraft] = useKeptState<Effect | null>(`effect ${first?.id}`, null);
  if (!first) return null;
  const { commonEffects, changeOptions } = rulesOf(first);
  const add = (effectFor: EffectFor): Promise<unknown> =>
    dispatchEach(
      characters.map((character) => [character.id, { type: 'addEffect', effect: effectFor(character) }]),
      {
        label: second && `${effectFor(first).name} on ${counted(characters.length, 'character')}`,
        onSaved() {
          forgetDraft();
          onDone();
        },
      },
    );

  if (draft) {
    const warning = warningOf(characters, () => ({ ...draft, name: draft.name || 'Effect' }));
    return (
      <ActionPanel
        title="Your own effect"
        outcome={warning && <Notice tone="danger">{warning}</Notice>}
        footer={
          <ActionForm label="Add the effect" onAct={() => add(() => draft)}>
            <Button onClick={forgetDraft}>Cancel</Button>
          </ActionForm>
        }
      >
        <EffectEditor effect={draft} options={changeOptions} onChange={setDraft} />
      </ActionPanel>
    );
  }
  return (
    <ActionPanel
      title="Add an effect"
      footer={<Button onClick={() => setDraft(BLANK)}>Make your own</Button>}
    >
      <StockList
        entries={commonEffects.map((effect) => {
          const { name, changes, lasts } = effect;
          return {
            name,
            does: dotted([
              changesLine(changes, changeOptions),
              lasts ? counted(lasts.count, lasts.unit) : 'until ended',
            ]),
            warning: warningOf(characters, common(effect)),
            onPick: () => add(common(effect)),
            beside: (
              <IconButton label={`Adjust ${name}`} look="quiet" onClick={() => setDraft(effect)}>
                <SlidersHorizontal size={17} />
              </IconButton>
            ),
          };
        })}
      />
    </ActionPanel>
  );
}
