import { by, defineEffect, type Effect, has, ONE_ROUND, only } from '~/rules/common/effects/effects';

const CANNOT_ACT = has('cannotAct');
const NO_DEX = has('noDex');
const REELING = [CANNOT_ACT, by(-2, 'ac'), NO_DEX];
const UNNERVED = by(-2, 'allRolls');

/** The conditions, and a few more starting points. The commonest come first, and the rest by name. */
export const COMMON_EFFECTS: readonly Effect[] = [
  defineEffect('Dazed', ONE_ROUND, CANNOT_ACT),
  defineEffect('Stunned', ONE_ROUND, ...REELING),
  defineEffect('Prone', null, by(-4, 'attacks', 'melee'), by(-4, 'ac', 'melee'), by(4, 'ac', 'ranged')),
  defineEffect('Shaken', null, UNNERVED),
  defineEffect('Blessed', { count: 5, unit: 'minute' }, by(1, 'attacks')),
  defineEffect(
    'Blinded',
    null,
    by(-2, 'ac'),
    NO_DEX,
    by(-4, 'skills', 'str'),
    by(-4, 'skills', 'dex'),
    has('attackNote', '50% miss chance'),
  ),
  defineEffect('Cover', null, by(4, 'ac'), by(2, 'save', 'reflex')),
  defineEffect('Cowering', null, ...REELING),
  defineEffect('Dazzled', null, by(-1, 'attacks'), by(-1, 'roll', 'Search'), by(-1, 'roll', 'Spot')),
  defineEffect('Deafened', null, by(-4, 'roll', 'Initiative')),
  defineEffect('Entangled', null, by(-2, 'attacks'), by(-4, 'score', 'dex'), has('distraction', 'entangled')),
  defineEffect('Exhausted', null, by(-6, 'score', 'str'), by(-6, 'score', 'dex')),
  defineEffect('Fatigued', null, by(-2, 'score', 'str'), by(-2, 'score', 'dex')),
  defineEffect('Fighting defensively', ONE_ROUND, by(2, 'ac', 'dodge'), by(-4, 'attacks')),
  defineEffect('Flat-footed', ONE_ROUND, NO_DEX),
  defineEffect('Frightened', null, UNNERVED),
  defineEffect(
    'Grappling',
    null,
    only('against anyone outside the grapple', NO_DEX),
    has('distraction', 'grappled'),
  ),
  defineEffect('Nauseated', null, CANNOT_ACT),
  defineEffect('Panicked', null, UNNERVED),
  defineEffect(
    'Paralysed',
    null,
    has('helpless'),
    has('cannotAct', 'physical'),
    has('lacks', 'verbal'),
    has('lacks', 'somatic'),
  ),
  defineEffect('Poisoned', { count: 1, unit: 'hour' }, by(-4, 'score', 'con')),
  defineEffect('Sickened', null, UNNERVED, by(-2, 'damage')),
];
