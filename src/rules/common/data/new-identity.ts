import { type CreationStamp, FORMAT, type Identity } from '~/rules/common/character';

// Apart from `character.ts`, which every first visit has to load.

export const newIdentity = (name: string, { id, now }: CreationStamp): Identity => ({
  format: FORMAT,
  id,
  name,
  role: 'pc',
  groupId: null,
  portrait: null,
  notes: '',
  privateNotes: '',
  createdAt: now,
  updatedAt: now,
  copiedAt: null,
  binnedAt: null,
});
