import REFERENCE from '~/../docs/rules.md';

export { REFERENCE };

const TOPICS = REFERENCE.parts.flatMap((part) => part.topics);

/** The topic that a mark such as "ruling 3" stands for. */
export const topicOfMark = (mark: string): string | undefined =>
  TOPICS.find(({ title }) => title.toLowerCase().startsWith(`${mark}:`))?.id;
