import type { CreationStamp } from '~/rules/common/character';
import type { Roller } from '~/rules/common/dice/dice';

const random32 = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Throws away the uneven end of the range, so that every face is equally likely. */
export const fairDie: Roller = (sides) => {
  const even = 2 ** 32 - (2 ** 32 % sides);
  let n = random32();
  while (n >= even) n = random32();
  return (n % sides) + 1;
};

/** Not `randomUUID`, which plain http on a home network lacks. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36).padStart(7, '0')).join('');

export const newCreationStamp = (): CreationStamp => ({ id: newId(), now: Date.now() });
