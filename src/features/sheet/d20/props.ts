import type { D20Sheet } from '~/rules/d20/schema';
import type { Revise } from '../revise';

export type PartProps = { sheet: D20Sheet; revise: Revise<D20Sheet> };

export type DialogProps = PartProps & { onClose: () => void };
