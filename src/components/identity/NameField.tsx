import { type ComponentProps, type ReactElement, useId } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { TextField } from '~/ui/Field';

type Props = Omit<ComponentProps<typeof TextField>, 'label'> & {
  label?: string;
  /** Offered while typing. Anything else may be typed too. */
  suggestions?: readonly string[];
};

/** One line of text, no longer than a stored name may be. */
export function NameField({ label = 'Name', suggestions, ...rest }: Props): ReactElement {
  const id = useId();
  return (
    <>
      <TextField label={label} maxLength={LIMITS.name} list={suggestions && id} {...rest} />
      {suggestions && (
        <datalist id={id}>
          {[...new Set(suggestions)].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}
