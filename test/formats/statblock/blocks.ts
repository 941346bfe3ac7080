/** Invented creatures. The first five are one troll, in each layout. */

export const TABLE = `Bog Troll
\tLarge Giant (Aquatic)
Hit Dice:\t7d8+35 (66 hp)
Initiative:\t+1
Speed:\t30 ft. (6 squares), swim 20 ft.
Armor Class:\t17 (–1 size, +1 Dex, +7 natural), touch 10, flat-footed 16
Base Attack/Grapple:\t+5/+14
Attack:\tClaw +9 melee (1d6+5) or rock +5 ranged (2d4+5)
Full Attack:\t2 claws +9 melee (1d6+5) and bite +4 melee (1d8+2 plus 1d4 acid) or rock +5 ranged (2d4+5)
Space/Reach:\t10 ft./10 ft.
Special Attacks:\tDrag under
Special Qualities:\tDamage reduction 2/slashing, immunity to poison, regeneration 4, resistance to cold 5
Saves:\tFort +10 (+14 against disease), Ref +3, Will –1
Abilities:\tStr 21, Dex 12, Con 20, Int 7, Wis 5, Cha 8
Skills:\tListen +4, Move Silently +6, Swim +13
Feats:\tPower Attack, Track
Environment:\tCold marshes
Challenge Rating:\t6

A bog troll waits under the peat, and is seldom in a hurry.

Combat
Regeneration (Ex): Fire and acid deal normal damage to a bog troll.`;

export const THIRD_EDITION = `Bog Troll
Large Giant (Aquatic)
Hit Dice: 7d8+35 (66 hp)
Initiative: +1 (Dex)
Speed: 30 ft., swim 20 ft.
AC: 17 (-1 size, +1 Dex, +7 natural)
Attacks: 2 claws +9 melee, bite +4 melee; or rock +5 ranged
Damage: Claw 1d6+5, bite 1d8+2 plus 1d4 acid; or rock 2d4+5
Face/Reach: 5 ft. by 5 ft./10 ft.
Special Qualities: Damage reduction 2/slashing, poison immunity, regeneration 4, cold resistance 5
Saves: Fort +10 (+14 against disease), Ref +3, Will -1
Abilities: Str 21, Dex 12, Con 20, Int 7, Wis 5, Cha 8
Skills: Listen +4, Move Silently +6, Swim +13
Feats: Power Attack, Track
Challenge Rating: 6
Regeneration (Ex): It takes normal damage from fire and acid.`;

export const PARAGRAPH = `Bog Troll: Male troll; CR 6; Large giant (aquatic); HD 7d8+35; hp 66; Init +1; Spd 30 ft., swim 20 ft.; AC 17 (touch 10, flat-footed 16); Base Atk +5; Grp +14; Atk +9 melee (1d6+5, claw); Full Atk +9 melee (1d6+5, 2 claws) and +4 melee (1d8+2 plus 1d4 acid, bite) or +5 ranged (2d4+5, rock); SQ damage reduction 2/slashing, immune to poison, regeneration 4 (fire and acid), cold resistance 5; AL CE; SV Fort +10 (+14 vs. disease), Ref +3, Will –1; Str 21, Dex 12, Con 20, Int 7, Wis 5, Cha 8.
Skills and Feats: Listen +4, Move Silently +6, Swim +13; Power Attack, Track.`;

export const LATE = `Bog Troll CR 6
Usually CE Large giant (aquatic)
Init +1; Senses darkvision 60 ft.; Listen +4
Languages Giant
------------------------------
AC 17, touch 10, flat-footed 16
(–1 size, +1 Dex, +7 natural)
hp 66 (7 HD); regeneration 4 (fire and acid); DR 2/slashing
Immune poison
Resist cold 5
Fort +10 (+14 against disease), Ref +3, Will –1
------------------------------
Speed 30 ft. (6 squares), swim 20 ft.
Melee 2 claws +9 each (1d6+5) and
bite +4 (1d8+2 plus 1d4 acid)
Ranged rock +5 (2d4+5)
Base Atk +5; Grp +14
------------------------------
Abilities Str 21, Dex 12, Con 20, Int 7, Wis 5, Cha 8
Feats Power Attack, Track
Skills Listen +4, Move Silently +6, Swim +13`;

export const PATHFINDER = `Bog Troll CR 6
XP 2,400
CE Large humanoid (aquatic, giant)
Init +1; Senses darkvision 60 ft.; Listen +4
DEFENSE
AC 17, touch 10, flat-footed 16 (+1 Dex, +7 natural, –1 size)
hp 66 (7d8+35); regeneration 4 (fire and acid)
Fort +10, Ref +3, Will –1; +4 on Fortitude saves vs. disease
DR 2/slashing; Immune poison; Resist cold 5
OFFENSE
Speed 30 ft., swim 20 ft.
Melee 2 claws +9 (1d6+5), bite +4 (1d8+2 plus 1d4 acid)
Ranged rock +5 (2d4+5)
TACTICS
Base Statistics Out of the water, its statistics are Init –1; AC 15, touch 8, flat-footed 15; hp 52; Ref +1; Dex 8; Skills Swim +9.
STATISTICS
Str 21, Dex 12, Con 20, Int 7, Wis 5, Cha 8
Base Atk +5; CMB +11; CMD 22
Feats Power Attack, Track
Skills Listen +4, Move Silently +6, Swim +13`;

export const TYPED = `name: bog troll
hit dice: 7
hp: 66
ac: 17
touch: 10
flat-footed: 16
init: 1
str 21 dex 12 con 20 int 7 wis 5 cha 8
fort: +10 (+14 vs disease)
ref: 3
will: -1
attacks:
- 2 claws +9 (1d6+5) and bite +4 (1d8+2 plus 1d4 acid)
- rock +5, 2d4+5
skills: listen 4, Move Silently 6, swim 13
special: DR 2/slashing, immune to poison, regeneration 4 (fire and acid), resist cold 5`;

export const SIDE_BY_SIDE = `Wicker Men
\tWicker Child\tWicker Giant
\tSmall Construct\tHuge Construct
Hit Dice:\t1d10+10 (15 hp)\t8d10+40 (84 hp)
Initiative:\t+2\t–1
Armor Class:\t14, touch 13, flat-footed 12\t15, touch 7, flat-footed 15
Full Attack:\tSlam +1 melee (1d4)\t2 slams +11 melee (2d6+7)
Special Qualities:\tVulnerability to fire
Saves:\tFort +0, Ref +2, Will +0\tFort +2, Ref +1, Will +2
Abilities:\tStr 10, Dex 14, Con —, Int —, Wis 10, Cha 1\tStr 24, Dex 8, Con —, Int —, Wis 10, Cha 1`;

export const PSIONIST = `Ilsabet of the Reeds
Female human psionist 9
hp 51 (9d6+18)
Init +1
AC 14, touch 11, flat-footed 13
Fort +8, Ref +4, Will +8
Str 9, Dex 12, Con 14, Int 18, Wis 14, Cha 13
Melee quarterstaff +3 (1d6–1)
Skills Concentration +14, Sense Motive +10
Feats Combat Casting
Ranks: Psychokinesis 6, Telepathy 3
Powers: Pebble Shot, heave, Force Ward, Whisper
Possessions quarterstaff, 3 candles, 40 gp`;

/** As a PDF's column breaks a text. */
export const wrapped = (text, width) =>
  text
    .replaceAll('\t', ' ')
    .replace(new RegExp(`(?=[^\\n]{${width + 1}})([^\\n]{1,${width}}) `, 'g'), '$1\n');
