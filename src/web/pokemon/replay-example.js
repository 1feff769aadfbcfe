// A short battle for the Replay panel to start with.

export const EXAMPLE_TEAM = `Mew @ Leftovers
EVs: 252 HP / 4 Def / 252 Spe
Timid Nature
- Psychic
- Ice Beam
`;

export const EXAMPLE_LOG = `|gen|9
|tier|[Gen 9] OU
|switch|p1a: Mew|Mew|404/404
|switch|p2a: Kingambit|Kingambit, M|100/100
|turn|1
|move|p1a: Mew|Ice Beam|p2a: Kingambit
|-resisted|p2a: Kingambit
|-damage|p2a: Kingambit|89/100
|move|p2a: Kingambit|Kowtow Cleave|p1a: Mew
|-supereffective|p1a: Mew
|-damage|p1a: Mew|14/404
|-heal|p1a: Mew|39/404|[from] item: Leftovers
|upkeep
|turn|2
`;
