// What a gestalt does to one member's own sheet, whichever tablet runs it.
import * as v from 'valibot';
import { playable } from '~/rules/common/character';
import { command, type Handlers } from '~/rules/common/commands';
import { amount, id, list, name, score, string } from '~/rules/common/data/fields';
import type { Tone } from '~/rules/common/events';
import { report } from '~/rules/common/report';
import { happening, resultEvent } from '~/rules/gurps/play/events';
import { workingLevel } from '~/rules/gurps/psi/ability';
import { use } from '~/rules/gurps/psi/use';
import { UseRequest } from '~/rules/gurps/psi/use-plan';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { PartRequest, rollOwnPart } from './part';
import { spelled } from './words';

/** A member's name may have a number after it. */
const line = string(1_000);

const PLACES = ['joined', 'tied', 'cutOff', 'left', 'ended'] as const;
export type Place = (typeof PLACES)[number];

export const GestaltCommand = v.variant('type', [
  command('rollOwnPart', PartRequest.entries),
  command('leadGestalt', { ...UseRequest.entries, baseLevel: amount, gestaltId: id }),
  command('lendToGestalt', { ability: name, level: amount, leader: line }),
  /** Their new `place` in a gestalt of `size`, if it has changed, and the abilities whose raised level is over. */
  command('followGestalt', {
    title: line,
    place: v.optional(v.picklist(PLACES)),
    size: score,
    ended: list(id),
  }),
]);
export type GestaltCommand = v.InferOutput<typeof GestaltCommand>;

const placeWords = (size: number): Record<Place, [text: string, tone: Tone, verdict?: string]> => ({
  joined: [`Joins a gestalt of ${spelled(size)}.`, 'success', 'Linked'],
  tied: ['Links up, but the group has split evenly.', 'plain', 'Split evenly'],
  cutOff: ['Is cut off from the gestalt.', 'failure', 'Cut off'],
  left: ['Leaves the gestalt.', 'plain'],
  ended: ['Is no longer in a gestalt.', 'plain'],
});

export const GESTALT_HANDLERS: Handlers<GurpsCharacter, GestaltCommand> = {
  rollOwnPart: (character, request, { roller }) => rollOwnPart(character, request, roller),
  leadGestalt(before, request, { roller }) {
    const { abilityId, baseLevel, gestaltId } = request;
    const own = workingLevel(abilityById(before.sheet, abilityId));
    const led = use(before, request, roller);
    led.report.events.push(
      happening(led.character, `Leads a gestalt, which takes level ${own} to ${baseLevel}.`),
    );
    const held = led.character.play.kept.find((row) => row.abilityId === abilityId);
    if (held && led.keptUp && baseLevel !== own) held.gestaltId = gestaltId;
    return led;
  },
  lendToGestalt(character, { ability, level, leader }) {
    const events = [happening(character, `Lends ${ability} ${level} to ${leader}.`)];
    return { character, report: report('gestalt', `Lend ${ability}`, { events }) };
  },
  followGestalt(before, { title, place, size, ended }) {
    const character = playable(before);
    character.play.kept = character.play.kept.filter(({ abilityId }) => !ended.includes(abilityId));
    const events = ended.map((abilityId) =>
      happening(
        character,
        `${abilityById(character.sheet, abilityId).name} ends: it was kept up at the gestalt’s level.`,
      ),
    );
    const [text, tone = 'plain', verdict] = place ? placeWords(size)[place] : [];
    if (text) events.unshift(resultEvent(character, text, tone));
    return { character, report: report('gestalt', title, { tone, events, ...(verdict && { verdict }) }) };
  },
};
