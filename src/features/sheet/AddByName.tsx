import { Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { NameField } from '~/components/identity/NameField';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Stack } from '~/ui/Layout';
import { oneAtATime } from '~/ui/taps';

type Props = {
  /** "discipline". */
  noun: string;
  suggestions?: readonly string[];
  /** Resolves to the new row's id, or to null if it was refused. */
  add: (name: string) => Promise<string | null>;
  onAdded: (id: string) => void;
  /** Anything else that the row needs from the start, such as its skill. */
  children?: ReactNode;
};

/** A button that asks for a new row's name. */
export function AddByName({ noun, suggestions, add, onAdded, children }: Props): ReactElement {
  const form = useId();
  const [name, setName] = useState<string | null>(null);
  const submit = async (typed: string): Promise<void> => {
    const id = await add(typed.trim());
    if (id === null) return;
    setName(null);
    onAdded(id);
  };
  return (
    <>
      <Button onClick={() => setName('')}>
        <Plus size={16} /> New {noun}
      </Button>
      {name !== null && (
        <Dialog
          title={`New ${noun}`}
          onClose={() => setName(null)}
          footer={
            <Button look="primary" type="submit" form={form} disabled={name.trim() === ''}>
              Add {noun}
            </Button>
          }
        >
          <form
            id={form}
            onSubmit={oneAtATime((event) => {
              event.preventDefault();
              return submit(name);
            })}
          >
            <Stack>
              <NameField autoFocus suggestions={suggestions} value={name} onChange={setName} />
              {children}
            </Stack>
          </form>
        </Dialog>
      )}
    </>
  );
}
