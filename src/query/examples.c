/* What `help` lists. Tests run each line. */
#include "reckoner/query/query.h"

const struct query_example query_examples[] = {
    {"garchomp earthquake vs heatran", "Pokémon damage"},
    {"252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP / 0 SpD Heatran in Sun",
     "a line from a forum, as it is"},
    {"vgc +1 252 atk chien-pao @ life orb [sucker punch] vs 252 hp flutter mane crit",
     "a format, a boost and an item"},
    {"odds 252 atk garchomp outrage vs sitrus berry mew", "the true odds of a KO, turn by turn"},
    {"speed 252+ spe scarf garchomp", "stats and final Speed"},
    {"weak heatran", "weaknesses, of a Pokémon or of types"},
    {"2x +7 2d6+5 vs ac 15", "D&D damage per round"},
    {"+8 1d8+5 adv; sneak 5d6 vs adult red dragon", "a rider, against a monster"},
    {"dc 15 dex 8d6 fire half vs goblin", "a saving throw"},
    {"champion fighter 11 gwf gwm vs ac 17", "a character"},
    {"fighter gwf; rogue; warlock hex levels 1-20", "characters compared"},
    {"4d6kh3", "dice"},
    {"8d6 >= 30", "the chance of a total"},
    {"of troops 50k tiles 20k troops", "OpenFront's troop cap and growth"},
    {"of battle 80k troops 30k tiles vs 50k troops 20k tiles mountain", "a whole attack"},
    {"of sam 3", "a SAM's range, and the bombs that beat it"},
    {"of trade 300", "a trade ship's gold, by distance"},
    {"of cost city owned=2", "a price"},
};

const size_t query_example_count = COUNT_OF(query_examples);
