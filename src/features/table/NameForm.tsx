import type { FormEvent, ReactElement } from 'react';
import { NameField } from '~/components/identity/NameField';
import { Button, type Look } from '~/ui/Button';
import { Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';

type Props = {
  label: string;
  action: string;
  look?: Look;
  initial?: string;
  /** Resolves to something once the name is saved. */
  onSubmit: (name: string) => Promise<unknown>;
};

/** For a name that must differ from others, and so is not saved as it is typed. */
export function NameForm({ label, action, look = 'primary', initial = '', onSubmit }: Props): ReactElement {
  const [name, setName, forget] = useKeptState(`${label} ${initial}`, initial);
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await onSubmit(name)) forget();
  };
  return (
    <form onSubmit={submit}>
      <Row unbroken>
        <NameField label={label} hideLabel placeholder={label} value={name} onChange={setName} />
        <Button type="submit" look={look}>
          {action}
        </Button>
      </Row>
    </form>
  );
}
