import type { ComponentProps, ReactElement } from 'react';

type Props = ComponentProps<'div'> & { label: string; value: number; min?: number; max: number };

/** Gives whatever shows a quantity the role of a meter. Its range stretches to hold the value. */
export function Meter({ label, value, min = 0, max, ...rest }: Props): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot hold the figure that it stands for.
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuetext={`${value}`}
      aria-valuemin={Math.min(min, value)}
      aria-valuemax={Math.max(max, value)}
      {...rest}
    />
  );
}
