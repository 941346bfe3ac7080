import type { ComponentProps, ReactElement } from 'react';
import { Modifiers, PinnedModifiers } from '~/components/action/Modifiers';

/** Named modifiers to the roll that links a gestalt, for a Row. */
export const LinkModifiers = (props: Omit<ComponentProps<typeof Modifiers>, 'rolls'>): ReactElement => (
  <>
    <Modifiers rolls={[['link', 'The link roll']]} {...props} />
    {props.character && <PinnedModifiers character={props.character} />}
  </>
);
