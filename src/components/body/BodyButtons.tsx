import { HeartCrack, HeartPulse, Plus } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { BodyAction } from '~/components/character/useSelection';
import { type Character, nameOf } from '~/rules/character';
import { counted } from '~/rules/common/words';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { useKeptState } from '~/ui/useKeptState';
import styles from './Body.module.css';
import { BodyPanel } from './BodyPanel';
import { forgetAmount } from './useAmountDraft';

const ACTIONS = [
  ['damage', 'Damage', <HeartCrack key="icon" size={17} />],
  ['heal', 'Heal', <HeartPulse key="icon" size={17} />],
  ['effect', 'Effect', <Plus key="icon" size={17} />],
] as const;

type ChoicesProps = {
  picked?: string;
  onPick: (action: BodyAction | undefined) => void;
  children?: ReactNode;
};

/** A tap on the one that is picked puts it away. */
export const BodyChoices = memo(function BodyChoices({
  picked,
  onPick,
  children,
}: ChoicesProps): ReactElement {
  return (
    <div className={styles.choices}>
      {ACTIONS.map(([action, label, icon]) => (
        <Button
          key={action}
          look={action === 'damage' ? 'danger' : 'plain'}
          aria-pressed={action === picked}
          onClick={() => onPick(action === picked ? undefined : action)}
        >
          {icon} {label}
        </Button>
      ))}
      {children}
    </div>
  );
});

/** Damage, Heal and Effect for any number of characters, each in a dialog. */
export function BodyButtons({ characters }: { characters: readonly Character[] }): ReactElement {
  const [action, setAction] = useKeptState<BodyAction | undefined>(
    `body ${characters.map(({ id }) => id).join(' ')}`,
    undefined,
    'evening',
  );
  const pick = (picked?: BodyAction): void => {
    forgetAmount(characters);
    setAction(picked);
  };
  const close = (): void => pick(undefined);
  const [first, second] = characters;
  return (
    <>
      <BodyChoices onPick={pick} />
      {action && first && (
        <Dialog title={second ? counted(characters.length, 'character') : nameOf(first)} onClose={close}>
          <BodyPanel action={action} characters={characters} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
