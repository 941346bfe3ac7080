import { definePower } from '~/rules/d20/psi/power';
import { defineAbility } from '~/rules/gurps/psi/ability';
import { USUAL_SKILL, USUAL_TECHNIQUE } from '~/rules/gurps/sheet/revise';
import type { Item, Kind } from '~/schema/library';

/** A foe is not typed in: it is saved from the Table, or imported. */
type TypedKind = Exclude<Kind, 'foe'>;

export function blankItem(kind: TypedKind, name = ''): Item {
  switch (kind) {
    case 'discipline':
      return { kind, definition: { name, keyAbility: 'int' } };
    case 'power':
      return { kind, definition: definePower({ name, discipline: 'Telepathy' }) };
    case 'ability':
      return { kind, definition: defineAbility({ name, power: 'Telepathy' }) };
    case 'skill':
      return { kind, definition: { name, power: 'Telepathy', ...USUAL_SKILL } };
    case 'technique':
      return { kind, definition: { name, ...USUAL_TECHNIQUE } };
  }
}
