import type { PowerDefinition } from '~/rules/d20/psi/power';
import { ESP } from './starter-powers/esp';
import { PSYCHOKINESIS } from './starter-powers/psychokinesis';
import { PSYCHOMETABOLISM } from './starter-powers/psychometabolism';
import { PSYCHOPORTATION } from './starter-powers/psychoportation';
import { TELEPATHY } from './starter-powers/telepathy';

/** Written for Mindkeep. They are not the house rules' own powers, and are labelled so wherever offered. */
export const STARTER_POWERS: readonly PowerDefinition[] = [
  ...PSYCHOKINESIS,
  ...PSYCHOMETABOLISM,
  ...PSYCHOPORTATION,
  ...TELEPATHY,
  ...ESP,
];
