import { maxBy } from 'es-toolkit';
import { playable } from '~/rules/common/character';
import type { Roller } from '~/rules/common/dice/dice';
import { inForce } from '~/rules/common/effects/change-index';
import { REGENERATION_SPANS } from '~/rules/common/effects/targets';
import type { Aftermath } from '~/rules/common/report';
import { sum } from '~/rules/common/rolls/modifiers';
import type { Countdown } from '~/rules/common/time/due';
import { DAY } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { changesOf } from '~/rules/gurps/body/changes';
import { changesFor } from '~/rules/gurps/body/roll-changes';
import { sufferConsequences } from '~/rules/gurps/play/consequences';
import { happening } from '~/rules/gurps/play/events';
import { hpStep } from '~/rules/gurps/play/status';
import { LOWEST_LEVEL, successRoll } from '~/rules/gurps/rolls/check-odds';
import type { GurpsCharacter } from '~/rules/gurps/schema';

/** A playable character that time is passing for, and what has happened to it so far. */
export type Passage = Aftermath<GurpsCharacter>;

/** `close` tells of all that it healed, so that a year of it takes one line. */
export type Healing = Countdown & { close(): void };

/** Returns the HP regained. A character with 20 HP or more heals several for each point. */
function regain({ character, events }: Passage, points: number): number {
  const before = playable(character);
  const healed = Math.min(character.play.spent.hp, points * hpStep(character.sheet));
  character.play.spent.hp -= healed;
  events.push(...sufferConsequences(before, character));
  return healed;
}

/** An HT roll for each day of downtime. */
export function dailyHealing(passage: Passage, roller: Roller): Healing {
  const { character, events } = passage;
  const { sheet, play } = character;
  let [days, healed] = [0, 0];
  return {
    dueIn: () => (play.spent.hp > 0 ? DAY - play.downtimeCount : Infinity),
    pass(seconds) {
      if (play.spent.hp > 0) play.downtimeCount = (play.downtimeCount + seconds) % DAY;
    },
    fire() {
      const changes = changesFor(character, { kind: 'score', attribute: 'ht', names: ['HT'] });
      const level = sum({ label: 'HT', value: sheet.attributes.ht }, ...changes.counted);
      days++;
      if (level.total >= LOWEST_LEVEL && successRoll('Healing', level, roller).success)
        healed += regain(passage, 1);
    },
    close() {
      if (days > 0)
        events.push(
          happening(character, `Heals ${healed} HP, from ${counted(days, 'daily HT roll')}.`, 'healed'),
        );
    },
  };
}

type Regeneration = { label: string; hp: number; seconds: number };

/** The fastest, while there is anything to heal. */
function regenerationOf(character: GurpsCharacter): Regeneration | undefined {
  if (character.play.spent.hp === 0) return undefined;
  const spans: Record<string, number> = REGENERATION_SPANS;
  const all = inForce(changesOf(character), 'regeneration').flatMap(({ label, which, value }) =>
    value > 0 && Object.hasOwn(spans, which) ? { label, hp: value, seconds: spans[which] ?? 1 } : [],
  );
  return maxBy(all, ({ hp, seconds }) => hp / seconds);
}

export function regeneration(passage: Passage): Healing {
  const { character, events } = passage;
  const { play } = character;
  let now: Regeneration | undefined;
  let [label, healed] = ['', 0];
  return {
    dueIn() {
      now = regenerationOf(character);
      return now ? Math.max(1, now.seconds - (play.regenerationCount ?? 0)) : Infinity;
    },
    pass(seconds) {
      if (now) play.regenerationCount = (play.regenerationCount ?? 0) + seconds;
    },
    fire() {
      if (!now) return;
      play.regenerationCount = 0;
      label = now.label;
      healed += regain(passage, now.hp);
    },
    close() {
      if (healed > 0) events.push(happening(character, `${label} heals ${healed} HP.`, 'healed'));
    },
  };
}
