/** Invented lists, laid out as players' own are. */

export const PAGE = `Telepathy

Telepaths reach into other minds, and are seldom thanked for it.

1 Hunch, Murmur
3 Far Call, Borrowed Eyes

Hunch
Telepathy 1
You sense the mood of a room.

Murmur
Telepathy 1, Drain 0, Maintained, Range 25
You speak without a sound.

At Rank 5, range increases to 50 feet.

Far Call
Telepathy 3, Drain 2, Maintained, Range Unlimited
You call a friend.

Borrowed Eyes
Telepathy 3, Drain 1, Range Touch
You see what they see.
`;

export const CSV = `Name,Discipline,Rank,Drain,Maintained,Range,Description
Hunch,Telepathy,1,,no,,"Moods, not thoughts"
Murmur,Telepathy,1,0,yes,25,Café talk
Shove,Psychokinesis,2,3,no,touch,
`;
