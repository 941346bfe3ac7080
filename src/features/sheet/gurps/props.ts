import type { Revise } from '~/panels/sheet/revise';
import type { GurpsSheet } from '~/rules/gurps/schema';

export type PartProps = { sheet: GurpsSheet; revise: Revise<GurpsSheet> };

export type DialogProps = PartProps & { onClose: () => void };
