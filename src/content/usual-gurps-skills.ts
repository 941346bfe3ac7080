import { nameKey } from '~/rules/common/words';
import type { Difficulty, SkillAttribute } from '~/rules/gurps/psi/ability';

type Basis = { attribute: SkillAttribute; difficulty: Difficulty };

const BY_BASIS: [SkillAttribute, Difficulty, string][] = [
  [
    'dx',
    'easy',
    'Beam Weapons, Brawling, Crossbow, Fast-Draw, Forced Entry, Guns, Innate Attack, Jumping, Knife, Shield, Thrown Weapon',
  ],
  [
    'dx',
    'average',
    'Axe/Mace, Bow, Boxing, Broadsword, Climbing, Dancing, Driving, Filch, Piloting, Polearm, Rapier, Riding, Shortsword, Spear, Staff, Stealth, Throwing, Two-Handed Sword, Wrestling',
  ],
  ['dx', 'hard', 'Acrobatics, Escape, Flail, Judo, Karate, Pickpocket, Sleight of Hand, Sling'],
  [
    'iq',
    'easy',
    'Area Knowledge, Camouflage, Computer Operation, Current Affairs, First Aid, Gesture, Savoir-Faire',
  ],
  [
    'iq',
    'average',
    'Acting, Animal Handling, Disguise, Electronics Operation, Fast-Talk, Gambling, Hidden Lore, Holdout, Interrogation, Leadership, Lockpicking, Mechanic, Merchant, Navigation, Occultism, Public Speaking, Research, Shadowing, Streetwise, Teaching, Traps, Writing',
  ],
  [
    'iq',
    'hard',
    'Diagnosis, Diplomacy, Expert Skill, Forensics, History, Hypnotism, Law, Naturalist, Physician, Psychology, Tactics, Theology',
  ],
  ['ht', 'easy', 'Carousing, Singing, Swimming'],
  ['ht', 'average', 'Hiking, Running, Sex Appeal'],
  ['will', 'easy', 'Mental Strength'],
  ['will', 'average', 'Intimidation, Mind Block'],
  ['will', 'hard', 'Autohypnosis, Dreaming, Meditation'],
  ['per', 'easy', 'Scrounging'],
  ['per', 'average', 'Body Language, Observation, Search, Survival, Tracking, Urban Survival'],
  ['per', 'hard', 'Detect Lies'],
];

const SKILLS = BY_BASIS.flatMap(([attribute, difficulty, names]) =>
  names.split(', ').map((name) => ({ name, basis: { attribute, difficulty } })),
);

export const USUAL_GURPS_SKILLS: readonly string[] = SKILLS.map(({ name }) => name).sort();

const BASES = new Map(SKILLS.map(({ name, basis }) => [nameKey(name), basis]));

/** "Guns/TL8 (Pistol)" is based as Guns is. */
export const usualBasisOf = (skill: string): Basis | undefined =>
  BASES.get(nameKey(skill.split(/\(|\/TL/i)[0] ?? ''));
