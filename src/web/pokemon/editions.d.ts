// The server writes editions.js from the field tables of Pokémon's requests (src/api/editions.c).

/** The generations that have each key ("item") or value ("weather/Hail") which some lack. */
export const EDITIONS: Record<string, string[]>;
