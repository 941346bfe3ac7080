import type { ReactElement } from 'react';
import type { BodyAction } from '~/components/character/useSelection';
import { componentOnDemand } from '~/components/page/on-demand';
import type { Character } from '~/rules/character';
import { AmountPanel } from './AmountPanel';

const EffectPanel = componentOnDemand(async () => (await import('./EffectPanel')).EffectPanel);

type Props = { action: BodyAction; characters: readonly Character[]; onDone: () => void };

export const BodyPanel = ({ action, ...rest }: Props): ReactElement =>
  action === 'effect' ? <EffectPanel {...rest} /> : <AmountPanel healing={action === 'heal'} {...rest} />;
