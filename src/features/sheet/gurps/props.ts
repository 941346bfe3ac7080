import type { GurpsSheet } from '~/rules/gurps/schema';
import type { Revise } from '../revise';

export type PartProps = { sheet: GurpsSheet; revise: Revise<GurpsSheet> };

export type DialogProps = PartProps & { onClose: () => void };
