import { ListPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { NameField } from '~/components/identity/NameField';
import { STOCK_TRAITS, type TakenTrait, takeTrait } from '~/content/stock-traits';
import type { System } from '~/rules/character';
import type { StockTrait } from '~/rules/common/body/traits';
import { changesLine } from '~/rules/common/effects/effect-words';
import { changeOptionsOf } from '~/rules/systems';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { Stepper } from '~/ui/Stepper';
import { StockList } from './StockList';

const MOST_LEVELS = 100;

type Props = { system: System; onAdd: (trait: TakenTrait) => unknown };

type Choice = { stock: StockTrait; level?: number; detail?: string };

function StockDialog({ system, onAdd, onClose }: Props & { onClose: () => void }): ReactElement {
  const [choice, setChoice] = useState<Choice>();
  const does = ({ changes }: TakenTrait): string => changesLine(changes, changeOptionsOf(system));
  const add = async (trait: TakenTrait): Promise<void> => {
    await onAdd(trait);
    onClose();
  };

  if (choice) {
    const { stock, level = stock.level, detail = stock.asks?.example } = choice;
    const trait = takeTrait(stock, level, detail);
    return (
      <Dialog
        title={stock.name}
        onClose={onClose}
        footer={<Button onClick={() => setChoice(undefined)}>Back</Button>}
        action={{
          label: 'Add the trait',
          disabled: stock.asks && !stock.asks.optional && !detail?.trim(),
          onClick: () => add(trait),
        }}
      >
        <p className="muted">{stock.notes}</p>
        {level !== undefined && (
          <Stepper
            label={system === 'gurps' ? 'Level' : 'Amount'}
            value={level}
            min={1}
            max={MOST_LEVELS}
            onChange={(to: number) => setChoice({ ...choice, level: to })}
          />
        )}
        {stock.asks && (
          <NameField
            label={stock.asks.label}
            value={detail ?? ''}
            onChange={(to) => setChoice({ ...choice, detail: to })}
          />
        )}
        <p>{does(trait)}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Common traits" onClose={onClose}>
      <StockList
        entries={STOCK_TRAITS[system].map((stock) => ({
          name: stock.name,
          does: does(takeTrait(stock)),
          onPick: () => (stock.level || stock.asks ? setChoice({ stock }) : add(takeTrait(stock))),
        }))}
      />
    </Dialog>
  );
}

/** Adds a trait whose changes Mindkeep knows already. */
export const AddTrait = (props: Props): ReactElement => (
  <DialogButton dialog={(close) => <StockDialog {...props} onClose={close} />}>
    <ListPlus size={16} /> Common traits
  </DialogButton>
);
