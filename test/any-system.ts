import { rulesOf } from '~/rules/systems';

const rule =
  (name) =>
  (character, ...rest) =>
    rulesOf(character)[name](character, ...rest);

export const adjustPool = rule('adjustPool');
export const headline = rule('headline');
export const outlook = rule('outlook');
export const readings = rule('readings');
export const reconcile = rule('reconcile');

/** As the Table passes it. */
export const passTime = (character, span) => rulesOf(character).passTime(character, span, true);
