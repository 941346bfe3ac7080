import {
  Bandage,
  Clock,
  Dices,
  Hand,
  Hourglass,
  type LucideIcon,
  Skull,
  Sparkles,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { WaitingChip } from '~/components/link/LinkBadge';
import type { Character } from '~/rules/character';
import { isDown } from '~/rules/common/effects/conditions';
import { listActiveEffect } from '~/rules/common/effects/effect-words';
import { roughDuration } from '~/rules/common/time/time';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { tint } from '~/ui/classes';
import styles from './Tile.module.css';

type Mark = [Icon: LucideIcon, colour: string, text: string, time?: string];

/** A tile has room for this many. The character's own panel lists them all. */
const MOST_MARKS = 4;

function marksOf(character: Character, behind: number): Mark[] {
  const rules = rulesOf(character);
  const { state, words } = rules.outlook(character);
  const lag = `${roughDuration(Math.abs(behind), 'short')} ${behind > 0 ? 'behind' : 'ahead'}`;
  const { subdual = 0 } = rules.readings(character);
  const due = rules.dueRolls(character);
  return [
    ...(due.length > 0
      ? [[Dices, 'danger', due.length > 1 ? `${due.length} rolls due` : 'Roll due'] as Mark]
      : []),
    ...rules
      .conditions(character)
      .map(
        (condition): Mark => [
          condition.kind === 'dead' ? Skull : TriangleAlert,
          isDown(condition) ? 'danger' : 'warning',
          condition.label,
        ],
      ),
    ...(state === 'danger' ? [[TriangleAlert, 'danger', words] as Mark] : []),
    ...(subdual > 0 ? [[Bandage, 'warning', `${subdual} subdual`] as Mark] : []),
    ...(behind !== 0 ? [[Clock, 'warning', lag] as Mark] : []),
    ...character.play.effects.map((effect): Mark => {
      const { name, ends } = listActiveEffect(effect, rules);
      return effect.endsIn === null ? [Sparkles, 'warning', name] : [Hourglass, 'warning', name, ends];
    }),
    ...rules.holding(character).map((name): Mark => [Hand, 'strain', name]),
  ];
}

/** Rolls that are due, conditions, trouble that is near, effects with their time left, and what is held. */
export function Marks({ character, behind }: { character: Character; behind: number }): ReactElement {
  const marks = marksOf(character, behind);
  return (
    <div className={styles.marks}>
      {isLinked(character.id) && <WaitingChip id={character.id} />}
      {marks.slice(0, MOST_MARKS).map(([Icon, colour, text, time], index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two effects can share a name.
        <p key={index} style={tint(colour)}>
          <Icon size={13} />
          <span>{text}</span>
          {time && ` · ${time}`}
        </p>
      ))}
      {marks.length > MOST_MARKS && <p>{marks.length - MOST_MARKS} more</p>}
    </div>
  );
}
