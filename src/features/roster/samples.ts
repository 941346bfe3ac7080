import { samplePsionist } from '~/content/sample-psionist';
import { sampleTelepath } from '~/content/sample-telepath';
import type { System } from '~/rules/character';
import { addCharacter } from '~/store/actions/add-character';
import { newCreationStamp } from '~/store/engine/random';
import { useStore } from '~/store/store';

/** Stores a fresh copy of a system's sample, and resolves to its id. */
export function addSample(system: System): Promise<string | undefined> {
  const { rulings } = useStore.getState().settings;
  const samples = {
    d20: () => samplePsionist(newCreationStamp(), rulings.d20),
    gurps: () => sampleTelepath(newCreationStamp(), rulings.gurps),
  };
  return addCharacter(samples[system]());
}
