import type { Waiting } from '~/link/waiting';
import { type Character, nameOf } from '~/rules/character';
import { report } from '~/rules/common/report';
import { change } from '~/store/change';
import { newId } from '~/store/engine/random';

export const withdraw = ({ requestId, title }: Waiting): Promise<unknown> =>
  change((draft) => draft.remove('linkRequests', requestId), { label: `withdrawing ${title}` });

/** An ordinary copy of a linked character as it now is, which is the GM's own. */
export const keepCopy = (view: Character): Promise<unknown> =>
  change(
    async (draft) => {
      const latest = await draft.character(view.id);
      draft.record(null, {
        character: { ...latest, id: newId(), groupId: null, copiedAt: latest.updatedAt },
        report: report('data', 'Copied from a linked tablet'),
      });
    },
    { label: `keeping a copy of ${nameOf(view)}` },
  );
