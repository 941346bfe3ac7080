import type { ReactElement } from 'react';
import type { BodyAction } from '~/components/character/useSelection';
import type { Character } from '~/rules/character';
import { AmountPanel } from './AmountPanel';
import { EffectPanel } from './EffectPanel';

type Props = { action: BodyAction; characters: readonly Character[]; onDone: () => void };

export const BodyPanel = ({ action, ...rest }: Props): ReactElement =>
  action === 'effect' ? <EffectPanel {...rest} /> : <AmountPanel healing={action === 'heal'} {...rest} />;
