import type { Character } from '~/rules/character';
import { report } from '~/rules/common/report';
import { change } from '~/store/change';

/** Stores a new character, and resolves to its id. */
export async function addCharacter(character: Character): Promise<string | undefined> {
  const done = await change((draft) => draft.record(null, { character, report: report('data', 'Created') }), {
    label: `creating ${character.name}`,
  });
  return done && character.id;
}
