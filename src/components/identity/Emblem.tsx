import {
  Atom,
  Brain,
  Dices,
  Droplet,
  Eye,
  Feather,
  Flame,
  Gem,
  HeartPulse,
  type LucideIcon,
  Moon,
  Orbit,
  ShieldOff,
  Sparkles,
  Sun,
  Waves,
  Waypoints,
  Zap,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { nameKey } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import { hashOf, hueOf } from './hues';

type Look = { colour: string; Icon: LucideIcon };

const KNOWN = new Map<string, Look>([
  ['psychokinesis', { colour: 'hue-0', Icon: Orbit }],
  ['telepathy', { colour: 'hue-1', Icon: Brain }],
  ['psychometabolism', { colour: 'hue-2', Icon: HeartPulse }],
  ['psychic healing', { colour: 'hue-2', Icon: HeartPulse }],
  ['esp', { colour: 'hue-3', Icon: Eye }],
  ['psychoportation', { colour: 'hue-4', Icon: Waypoints }],
  ['teleportation', { colour: 'hue-4', Icon: Waypoints }],
  ['probability alteration', { colour: 'hue-5', Icon: Dices }],
  ['anti-psi', { colour: 'hue-5', Icon: ShieldOff }],
  ['ergokinesis', { colour: 'hue-6', Icon: Zap }],
  ['vampirism', { colour: 'hue-7', Icon: Droplet }],
]);

const OTHER_ICONS = [Atom, Feather, Flame, Gem, Moon, Sun, Waves];

/** The colour token and icon of a d20 discipline or a GURPS power. A player's own gets them from its name. */
export const emblemOf = (name: string): Look =>
  KNOWN.get(nameKey(name)) ?? {
    colour: hueOf(name),
    Icon: OTHER_ICONS[hashOf(name) % OTHER_ICONS.length] ?? Sparkles,
  };

export const Emblem = memo(function Emblem({
  name,
  size = 16,
}: {
  name: string;
  size?: number;
}): ReactElement {
  const { colour, Icon } = emblemOf(name);
  return <Icon size={size} style={tint(colour)} />;
});
