import { useState } from 'react';
import { type State, useStore } from '~/store/store';

const newestStep = ({ history }: State): number | undefined => history.done.at(-1)?.id;

/** Words about what was just saved. They go at the next step or an undo, when they may no longer be true. */
export function useMessageUntilNextStep(): [text: string | undefined, tell: (text: string) => void] {
  const step = useStore(newestStep);
  const [told, setTold] = useState<{ text: string; step: number | undefined }>();
  return [
    told?.step === step ? told?.text : undefined,
    (text) => setTold({ text, step: newestStep(useStore.getState()) }),
  ];
}
