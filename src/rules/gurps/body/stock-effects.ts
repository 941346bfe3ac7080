import { by, type Change, defineEffect, type Effect, has, ONE_ROUND } from '~/rules/common/effects/effects';

const posture = (name: string, attacks: number, defences: number): Effect =>
  defineEffect(name, null, by(attacks, 'attacks', 'melee'), by(defences, 'defence'));

const pain = (name: string, penalty: number): Effect =>
  defineEffect(name, { count: 10, unit: 'minute' }, by(penalty, 'pain'));

export const LYING_DOWN = posture('Lying down', -4, -3);

const QUEASY: Change[] = [by(-2, 'scoreRolls'), by(-2, 'skills'), by(-1, 'defence')];

/** The conditions, and a few more starting points. The commonest come first, and the rest by name. */
export const COMMON_EFFECTS: readonly Effect[] = [
  LYING_DOWN,
  defineEffect('Bad light', null, by(-3, 'attacks'), by(-3, 'sense', 'vision')),
  posture('Crawling', -4, -3),
  defineEffect('Dazed', { count: 1, unit: 'minute' }, has('cannotAct')),
  defineEffect('Defending fully', ONE_ROUND, by(2, 'dodge')),
  defineEffect('Grappled', null, by(-4, 'score', 'dx')),
  posture('Kneeling', -2, -2),
  pain('Moderate pain', -2),
  defineEffect('Nauseated', null, ...QUEASY),
  defineEffect('Poisoned', { count: 1, unit: 'hour' }, by(-2, 'score', 'ht')),
  pain('Severe pain', -4),
  posture('Sitting', -2, -2),
  pain('Terrible pain', -6),
  defineEffect('Tipsy', { count: 1, unit: 'hour' }, by(-1, 'score', 'dx'), by(-1, 'score', 'iq')),
];
