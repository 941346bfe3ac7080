import type { ReactElement, ReactNode } from 'react';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Row } from '~/ui/Layout';

type Props = {
  name: string;
  details: (string | false | null)[];
  onRelease: () => void;
  children?: ReactNode;
};

/** A power being maintained or an ability kept up. Children are further buttons. */
export function MaintainedRow({ name, details, onRelease, children }: Props): ReactElement {
  return (
    <Row unbroken>
      <p>
        <b style={tint('strain')}>{name}</b>
        <br />
        <span className="muted small">{details.filter(Boolean).join(' · ')}</span>
      </p>
      {children}
      <Button aria-label={`Release ${name}`} onClick={onRelease}>
        Release
      </Button>
    </Row>
  );
}
