/*
 * Every number that describes the game, as rows of X(type, member, name, least, greatest, meaning).
 * The values are in the database. Names are public, so they never change. The bounds keep every
 * formula finite, whatever the other constants and the request; a test tries their ends. Operators'
 * databases and exported files hold whole rulesets, so a new constant goes among the optional ones,
 * whose rows end in the default that changes no reply.
 */
#pragma once

// clang-format off
#define OPENFRONT_TROOP_CONSTANTS(X) \
    X(int, ticks_per_second, "ticksPerSecond", 1, 1000, "Ticks in a second.") \
    X(int, troop_display_divisor, "troopDisplayDivisor", 1, 1000, \
      "Internal troops in one troop on the screen.") \
    X(int, start_troops, "startTroops", 0, 1e8, \
      "A human's troops at the start; a nation's are this times its cap factor.") \
    X(int, bot_start_troops, "botStartTroops", 0, 1e8, "A bot's troops at the start.") \
    X(double, cap_base_troops, "capBaseTroops", 100, 1e8, \
      "Troops added to the land term of the cap, before `capLandFactor`.") \
    X(double, cap_tile_troops, "capTileTroops", 0, 1e5, \
      "Troops in the cap for each unit of tiles^`capTileExponent`.") \
    X(double, cap_tile_exponent, "capTileExponent", 0, 1, \
      "The power to which tiles are raised in the cap.") \
    X(double, cap_land_factor, "capLandFactor", 0.1, 10, \
      "Multiplies the part of the cap that is not from cities.") \
    X(double, city_troops, "cityTroops", 0, 1e8, "Troops that a city level adds to the cap.") \
    X(double, bot_cap_divisor, "botCapDivisor", 0.1, 10, "Divides a bot's cap.") \
    X(double, easy_cap_factor, "easyCapFactor", 0.1, 10, "Multiplies a nation's cap on easy.") \
    X(double, medium_cap_factor, "mediumCapFactor", 0.1, 10, \
      "Multiplies a nation's cap on medium.") \
    X(double, hard_cap_factor, "hardCapFactor", 0.1, 10, "Multiplies a nation's cap on hard.") \
    X(double, impossible_cap_factor, "impossibleCapFactor", 0.1, 10, \
      "Multiplies a nation's cap on impossible.") \
    X(double, growth_base_troops, "growthBaseTroops", 0, 1e6, \
      "Troops that an empty army gains in a tick.") \
    X(double, growth_exponent, "growthExponent", 0, 1, \
      "The power to which troops are raised in growth.") \
    X(double, growth_divisor, "growthDivisor", 0.1, 1e6, \
      "Divides troops^`growthExponent` in growth.") \
    X(double, bot_growth_factor, "botGrowthFactor", 0, 10, "Multiplies a bot's growth.") \
    X(double, easy_growth_factor, "easyGrowthFactor", 0, 10, \
      "Multiplies a nation's growth on easy.") \
    X(double, medium_growth_factor, "mediumGrowthFactor", 0, 10, \
      "Multiplies a nation's growth on medium.") \
    X(double, hard_growth_factor, "hardGrowthFactor", 0, 10, \
      "Multiplies a nation's growth on hard.") \
    X(double, impossible_growth_factor, "impossibleGrowthFactor", 0, 10, \
      "Multiplies a nation's growth on impossible.")

#define OPENFRONT_COMBAT_CONSTANTS(X) \
    X(double, plains_loss, "plainsLoss", 0, 1e4, \
      "The base of the attacker's loss for a plains tile (`mag`).") \
    X(double, plains_cost, "plainsCost", 0.01, 1e4, \
      "The base of the cost in time of a plains tile (`speed`).") \
    X(double, highland_loss, "highlandLoss", 0, 1e4, \
      "The base of the attacker's loss for a highland tile (`mag`).") \
    X(double, highland_cost, "highlandCost", 0.01, 1e4, \
      "The base of the cost in time of a highland tile (`speed`).") \
    X(double, mountain_loss, "mountainLoss", 0, 1e4, \
      "The base of the attacker's loss for a mountain tile (`mag`).") \
    X(double, mountain_cost, "mountainCost", 0.01, 1e4, \
      "The base of the cost in time of a mountain tile (`speed`).") \
    X(int, defense_post_range, "defensePostRange", 0, 1000, \
      "Tiles within which a defense post protects.") \
    X(double, defense_post_loss_factor, "defensePostLossFactor", 0, 100, \
      "Multiplies the attacker's loss near a defense post.") \
    X(double, defense_post_cost_factor, "defensePostCostFactor", 0.01, 100, \
      "Multiplies a tile's cost near a defense post.") \
    X(double, fallout_rare_factor, "falloutRareFactor", 0.01, 100, \
      "The fallout factor when next to no land has fallout.") \
    X(double, fallout_common_factor, "falloutCommonFactor", 0.01, 100, \
      "The fallout factor when all land has fallout.") \
    X(int, fallout_slows, "falloutSlows", 0, 1, \
      "1 if fallout multiplies a tile's cost as well as the loss.") \
    X(double, bot_defender_loss_factor, "botDefenderLossFactor", 0, 100, \
      "Multiplies the loss of a human or a nation that attacks a bot.") \
    X(double, traitor_loss_factor, "traitorLossFactor", 0, 100, \
      "Multiplies the loss of whoever attacks a traitor.") \
    X(double, traitor_cost_factor, "traitorCostFactor", 0.01, 100, \
      "Multiplies the cost of a traitor's tile.") \
    X(double, front_extra_tiles, "frontExtraTiles", 0, 1000, \
      "The mean of the tiles that the game adds at random to a front's width.") \
    X(int, conquest_tiles, "conquestTiles", 1, 1e5, \
      "A defender left with fewer tiles than this loses them all.") \
    X(double, neutral_loss_divisor, "neutralLossDivisor", 0.01, 1e4, \
      "Divides `mag` to give the loss for a neutral tile.") \
    X(double, neutral_bot_loss_divisor, "neutralBotLossDivisor", 0.01, 1e4, \
      "The same, when the attacker is a bot.") \
    X(double, neutral_cost_troops, "neutralCostTroops", 0, 1e8, \
      "A neutral tile costs `speed` times this, over the troops sent.") \
    X(double, neutral_min_cost, "neutralMinCost", 0.01, 1e4, \
      "The least that a neutral tile costs.") \
    X(double, neutral_max_cost, "neutralMaxCost", 0.01, 1e4, \
      "The most that a neutral tile costs.") \
    X(double, neutral_budget_factor, "neutralBudgetFactor", 0.01, 100, \
      "A tick's budget on neutral land, for each tile of front.") \
    X(double, loss_min_ratio, "lossMinRatio", 0, 100, \
      "The least ratio of defenders to attackers that counts in the loss.") \
    X(double, loss_max_ratio, "lossMaxRatio", 0, 100, \
      "The greatest ratio of defenders to attackers that counts in the loss.") \
    X(double, large_midpoint, "largeMidpoint", 1, 1e7, \
      "Tiles at which a large country has half of its full effect.") \
    X(double, large_defender_discount, "largeDefenderDiscount", 0, 0.99, \
      "The share of loss and cost saved against the largest defender.")

#define OPENFRONT_BLEND_CONSTANTS(X) \
    X(double, blend_large_width, "blendLargeWidth", 1, 1e7, \
      "`blend`: tiles over which the odds in the large defender's sigmoid double.") \
    X(double, blend_large_attacker_tiles, "blendLargeAttackerTiles", 1, 1e7, \
      "`blend`: tiles past which an attacker counts as large.") \
    X(double, blend_large_loss_exponent, "blendLargeLossExponent", 0, 2, \
      "`blend`: the power of a large attacker's size in the loss.") \
    X(double, blend_large_cost_exponent, "blendLargeCostExponent", 0, 2, \
      "`blend`: the power of a large attacker's size in the cost.") \
    X(double, blend_ratio_weight, "blendRatioWeight", 0, 1, \
      "`blend`: the weight of the loss that comes from the armies' ratio.") \
    X(double, blend_ratio_loss_factor, "blendRatioLossFactor", 0, 100, \
      "`blend`: multiplies the loss that comes from the armies' ratio.") \
    X(double, blend_density_weight, "blendDensityWeight", 0, 1, \
      "`blend`: the weight of the loss that comes from defenders a tile.") \
    X(double, blend_density_loss_factor, "blendDensityLossFactor", 0, 100, \
      "`blend`: multiplies the loss that comes from defenders a tile.") \
    X(double, blend_density_loss_divisor, "blendDensityLossDivisor", 0.01, 1e4, \
      "`blend`: divides `mag` in the loss that comes from defenders a tile.") \
    X(double, blend_cost_ratio_divisor, "blendCostRatioDivisor", 0.01, 100, \
      "`blend`: divides the armies' ratio to give the cost factor.") \
    X(double, blend_min_cost_factor, "blendMinCostFactor", 0.01, 100, \
      "`blend`: the least cost factor.") \
    X(double, blend_max_cost_factor, "blendMaxCostFactor", 0.01, 100, \
      "`blend`: the greatest cost factor.") \
    X(double, blend_pace_factor, "blendPaceFactor", 0, 1e4, \
      "`blend`: multiplies attackers over defenders to give the attack's pace.") \
    X(double, blend_min_pace, "blendMinPace", 0.0001, 100, "`blend`: the least pace.") \
    X(double, blend_max_pace, "blendMaxPace", 0.0001, 100, "`blend`: the greatest pace.") \
    X(double, blend_budget_factor, "blendBudgetFactor", 0.01, 100, \
      "`blend`: a tick's budget for each tile of front, at a pace of 1.")

#define OPENFRONT_DENSITY_CONSTANTS(X) \
    X(double, density_large_steepness, "densityLargeSteepness", 0, 100, \
      "`density`: the steepness of the sigmoid in the logarithm of tiles.") \
    X(double, density_large_loss_discount, "densityLargeLossDiscount", 0, 0.99, \
      "`density`: the share of the base loss that the largest attacker saves.") \
    X(double, density_large_cost_discount, "densityLargeCostDiscount", 0, 0.99, \
      "`density`: the share of the cost that the largest attacker saves.") \
    X(double, density_base_loss, "densityBaseLoss", 0, 100, \
      "`density`: the loss factor for a tile with no defenders.") \
    X(double, density_loss_per_defender, "densityLossPerDefender", 0, 100, \
      "`density`: what each defender on a tile adds to the loss factor.") \
    X(double, density_cost_min_ratio, "densityCostMinRatio", 0.01, 100, \
      "`density`: the least ratio of the armies that counts in the cost.") \
    X(double, density_cost_max_ratio, "densityCostMaxRatio", 0.01, 100, \
      "`density`: the greatest ratio of the armies that counts in the cost.") \
    X(double, density_stall_ratio, "densityStallRatio", 0.01, 1e4, \
      "`density`: the ratio of the armies past which an attack slows again.") \
    X(double, density_max_stall_factor, "densityMaxStallFactor", 1, 1e4, \
      "`density`: the most by which such an attack slows.") \
    X(double, density_cost_divisor, "densityCostDivisor", 0.01, 1e4, \
      "`density`: divides a tile's cost.")

#define OPENFRONT_INCOME_CONSTANTS(X) \
    X(int, gold_per_tick, "goldPerTick", 0, 1e6, \
      "Gold that a human or a nation earns in a tick.") \
    X(int, bot_gold_per_tick, "botGoldPerTick", 0, 1e6, "Gold that a bot earns in a tick.") \
    X(int, train_self_gold, "trainSelfGold", 0, 1e9, "Gold for a stop at one's own station.") \
    X(int, train_team_gold, "trainTeamGold", 0, 1e9, "Gold for a stop at a teammate's station.") \
    X(int, train_ally_gold, "trainAllyGold", 0, 1e9, "Gold for a stop at an ally's station.") \
    X(int, train_other_gold, "trainOtherGold", 0, 1e9, \
      "Gold for a stop at anyone else's station.") \
    X(int, train_full_pay_stops, "trainFullPayStops", 0, 1000, \
      "Earlier stops that a train may have made and still be paid in full.") \
    X(int, train_stop_penalty, "trainStopPenalty", 0, 1e9, \
      "Gold taken off for each earlier stop past those.") \
    X(int, train_min_gold, "trainMinGold", 0, 1e9, "The least that a stop pays.") \
    X(int, train_spawn_rate, "trainSpawnRate", 1, 100, \
      "What each factory adds to the odds against a train.") \
    X(int, train_spawn_factories, "trainSpawnFactories", 1, 1000, \
      "Factories added to a player's own in those odds.") \
    X(double, train_midpoint, "trainMidpoint", 0, 1e4, \
      "`saturation`: train units at which spawning falls to a half.") \
    X(double, train_width, "trainWidth", 25, 1e4, \
      "`saturation`: train units over which the odds in that sigmoid double.") \
    X(double, train_early_boost, "trainEarlyBoost", 0, 10, \
      "`saturation`: the extra share of spawning when there are no trains.") \
    X(double, train_early_decay, "trainEarlyDecay", 1, 1e4, \
      "`saturation`: train units over which that boost falls by a factor of e.") \
    X(double, train_tail_share, "trainTailShare", 0, 1, \
      "`saturation`: the share of spawning that remains past the midpoint.") \
    X(double, train_tail_midpoint, "trainTailMidpoint", 0, 1e4, \
      "`saturation`: train units at which that share falls to a half.") \
    X(double, train_tail_width, "trainTailWidth", 25, 1e4, \
      "`saturation`: train units over which the odds in the tail double.") \
    X(double, trade_ship_gold, "tradeShipGold", 0, 1e9, \
      "The gold that a long voyage nears, besides `tradeShipTileGold`.") \
    X(double, trade_ship_gold_distance, "tradeShipGoldDistance", 0, 1e5, \
      "Tiles sailed that earn half of `tradeShipGold`.") \
    X(double, trade_ship_gold_steepness, "tradeShipGoldSteepness", 0, 1, \
      "The steepness of that sigmoid, for each tile.") \
    X(double, trade_ship_tile_gold, "tradeShipTileGold", 0, 1e6, "Gold for each tile sailed.") \
    X(int, trade_ship_spawn_rate, "tradeShipSpawnRate", 1, 1e4, \
      "The odds against a ship on an empty sea, before any boost.") \
    X(int, trade_ship_check_ticks, "tradeShipCheckTicks", 1, 1000, \
      "Ticks between a port's tries at a ship.") \
    X(int, trade_ship_cap, "tradeShipCap", 0, 1000, \
      "Ships at sea from which no more spawn; 0 for no cap.") \
    X(double, trade_ship_midpoint, "tradeShipMidpoint", 0, 1e4, \
      "Ships at sea at which spawning falls to a half.") \
    X(double, trade_ship_width, "tradeShipWidth", 25, 1e4, \
      "Ships at sea over which the odds in that sigmoid double.") \
    X(double, trade_ship_early_boost, "tradeShipEarlyBoost", 0, 10, \
      "`saturation`: the extra share of spawning when there are no ships.") \
    X(double, trade_ship_early_decay, "tradeShipEarlyDecay", 1, 1e4, \
      "`saturation`: ships at sea over which that boost falls by a factor of e.") \
    X(double, trade_ship_tail_share, "tradeShipTailShare", 0, 1, \
      "`saturation`: the share of spawning that remains past the midpoint.") \
    X(double, trade_ship_tail_midpoint, "tradeShipTailMidpoint", 0, 1e4, \
      "`saturation`: ships at sea at which that share falls to a half.") \
    X(double, trade_ship_tail_width, "tradeShipTailWidth", 25, 1e4, \
      "`saturation`: ships at sea over which the odds in the tail double.")

#define OPENFRONT_PRICE_CONSTANTS(X) \
    X(double, building_price_growth, "buildingPriceGrowth", 1, 10, \
      "Multiplies the price of each further city, port or factory.") \
    X(int, city_price, "cityPrice", 1, 1e9, "The price of the first city.") \
    X(int, city_max_price, "cityMaxPrice", 1, 1e9, "The most that a city costs.") \
    X(int, city_build_ticks, "cityBuildTicks", 0, 36000, "Ticks to build a city.") \
    X(int, port_price, "portPrice", 1, 1e9, "The price of the first port.") \
    X(int, port_max_price, "portMaxPrice", 1, 1e9, "The most that a port costs.") \
    X(int, port_build_ticks, "portBuildTicks", 0, 36000, "Ticks to build a port.") \
    X(int, factory_price, "factoryPrice", 1, 1e9, "The price of the first factory.") \
    X(int, factory_max_price, "factoryMaxPrice", 1, 1e9, "The most that a factory costs.") \
    X(int, factory_build_ticks, "factoryBuildTicks", 0, 36000, "Ticks to build a factory.") \
    X(int, defense_post_price, "defensePostPrice", 1, 1e9, \
      "The price of the first defense post, and what each adds to the next.") \
    X(int, defense_post_max_price, "defensePostMaxPrice", 1, 1e9, \
      "The most that a defense post costs.") \
    X(int, defense_post_build_ticks, "defensePostBuildTicks", 0, 36000, \
      "Ticks to build a defense post.") \
    X(int, sam_launcher_price, "samLauncherPrice", 1, 1e9, \
      "The price of the first SAM launcher, and what each adds to the next.") \
    X(int, sam_launcher_max_price, "samLauncherMaxPrice", 1, 1e9, \
      "The most that a SAM launcher costs.") \
    X(int, sam_launcher_build_ticks, "samLauncherBuildTicks", 0, 36000, \
      "Ticks to build a SAM launcher.") \
    X(int, missile_silo_price, "missileSiloPrice", 1, 1e9, "The price of a missile silo.") \
    X(int, missile_silo_build_ticks, "missileSiloBuildTicks", 0, 36000, \
      "Ticks to build a missile silo.") \
    X(int, warship_price, "warshipPrice", 1, 1e9, \
      "The price of the first warship, and what each adds to the next.") \
    X(int, warship_max_price, "warshipMaxPrice", 1, 1e9, "The most that a warship costs.") \
    X(int, warship_build_ticks, "warshipBuildTicks", 0, 36000, "Ticks to build a warship.") \
    X(int, atom_bomb_price, "atomBombPrice", 1, 1e9, "The price of an atom bomb.") \
    X(int, atom_bomb_build_ticks, "atomBombBuildTicks", 0, 36000, "Ticks to build an atom bomb.") \
    X(int, hydrogen_bomb_price, "hydrogenBombPrice", 1, 1e9, "The price of a hydrogen bomb.") \
    X(int, hydrogen_bomb_build_ticks, "hydrogenBombBuildTicks", 0, 36000, \
      "Ticks to build a hydrogen bomb.") \
    X(int, mirv_price, "mirvPrice", 1, 1e9, "The price of the first MIRV.") \
    X(int, mirv_price_step, "mirvPriceStep", 0, 1e9, \
      "What each MIRV that anyone has launched adds to the price.") \
    X(int, mirv_build_ticks, "mirvBuildTicks", 0, 36000, "Ticks to build a MIRV.")

#define OPENFRONT_NUKE_CONSTANTS(X) \
    X(int, atom_bomb_inner_radius, "atomBombInnerRadius", 0, 1000, \
      "The radius within which an atom bomb hits every tile.") \
    X(int, atom_bomb_outer_radius, "atomBombOuterRadius", 0, 1000, \
      "The radius past which an atom bomb hits nothing.") \
    X(int, atom_bomb_tiles_hit, "atomBombTilesHit", 0, 40000, \
      "The tiles in the crater of an atom bomb on solid land.") \
    X(int, hydrogen_bomb_inner_radius, "hydrogenBombInnerRadius", 0, 1000, \
      "The radius within which a hydrogen bomb hits every tile.") \
    X(int, hydrogen_bomb_outer_radius, "hydrogenBombOuterRadius", 0, 1000, \
      "The radius past which a hydrogen bomb hits nothing.") \
    X(int, hydrogen_bomb_tiles_hit, "hydrogenBombTilesHit", 0, 40000, \
      "The tiles in the crater of a hydrogen bomb on solid land.") \
    X(int, mirv_warhead_inner_radius, "mirvWarheadInnerRadius", 0, 1000, \
      "The radius within which a MIRV warhead hits every tile.") \
    X(int, mirv_warhead_outer_radius, "mirvWarheadOuterRadius", 0, 1000, \
      "The radius past which a MIRV warhead hits nothing.") \
    X(int, mirv_warhead_tiles_hit, "mirvWarheadTilesHit", 0, 40000, \
      "The tiles in the crater of a MIRV warhead on solid land.") \
    X(double, nuke_speed, "nukeSpeed", 1, 1000, "Tiles that a bomb flies in a tick.") \
    X(double, nuke_arc_divisor, "nukeArcDivisor", 1, 100, \
      "Divides the distance to give the height of the arc's control points.") \
    X(double, nuke_arc_min_height, "nukeArcMinHeight", 1, 1000, \
      "The least height of the arc's control points.") \
    X(double, nuke_arc_inset, "nukeArcInset", 0, 0.5, \
      "How far from its end each control point lies, as a share of the way.") \
    X(double, nuke_targetable_range, "nukeTargetableRange", 0, 1e5, \
      "A bomb can be shot down only this near to its silo or its target.") \
    X(double, nuke_death_factor, "nukeDeathFactor", 0, 1000, \
      "A bomb kills this many times the troops on each tile that it hits.") \
    X(double, mirv_warhead_max_deaths, "mirvWarheadMaxDeaths", 0, 1e6, \
      "The deaths for each tile hit that a warhead nears.") \
    X(double, mirv_warhead_spared_ratio, "mirvWarheadSparedRatio", 0, 1, \
      "The share of the troop cap that a warhead does not touch.") \
    X(double, mirv_warhead_death_steepness, "mirvWarheadDeathSteepness", 0, 100, \
      "How quickly a warhead's deaths rise with the troops above that share.") \
    X(int, sam_hits_warheads, "samHitsWarheads", 0, 1, \
      "1 if a SAM can shoot down a MIRV warhead.") \
    X(double, sam_max_range, "samMaxRange", 0, 1e4, \
      "The range that a SAM nears as its level rises.") \
    X(double, sam_range_shortfall, "samRangeShortfall", 0, 1e5, \
      "Over level + `samLevelOffset`, how far a SAM falls short of that.") \
    X(double, sam_level_offset, "samLevelOffset", 0, 1000, \
      "Added to a SAM's level in its range.") \
    X(double, sam_missile_speed, "samMissileSpeed", 1, 1000, \
      "Tiles (Manhattan) that a SAM's missile flies in a tick.") \
    X(int, sam_cooldown, "samCooldown", 0, 36000, "Ticks to reload one missile.") \
    X(double, sam_umbrella_range, "samUmbrellaRange", 0, 1e4, \
      "`umbrella`: a SAM stops warheads aimed nearer than this (Manhattan).")

#define OPENFRONT_TIMER_CONSTANTS(X) \
    X(int, spawn_phase_ticks, "spawnPhaseTicks", 0, 36000, \
      "The length of the spawn phase in multiplayer.") \
    X(int, singleplayer_spawn_phase_ticks, "singleplayerSpawnPhaseTicks", 0, 36000, \
      "The length of the spawn phase in singleplayer.") \
    X(int, random_spawn_phase_ticks, "randomSpawnPhaseTicks", 0, 36000, \
      "The length of the spawn phase with random spawns.") \
    X(int, spawn_immunity_ticks, "spawnImmunityTicks", 0, 36000, \
      "Ticks of immunity after the spawn phase.") \
    X(int, alliance_ticks, "allianceTicks", 1, 36000, \
      "The length of an alliance, unless the lobby sets another.") \
    X(int, alliance_prompt_ticks, "alliancePromptTicks", 0, 36000, \
      "Ticks before its end from which an alliance can be renewed.") \
    X(int, traitor_ticks, "traitorTicks", 0, 36000, "The length of the traitor mark.") \
    X(int, embargo_ticks, "embargoTicks", 0, 36000, \
      "The length of the embargo that an attack starts.") \
    X(int, betrayal_starts_embargo, "betrayalStartsEmbargo", 0, 1, \
      "1 if a betrayal starts the embargo too.")

#define OPENFRONT_OPTIONAL_CONSTANTS(X) \
    X(double, small_economy_boost, "smallEconomyBoost", 0, 10, \
      "What a player's first port or factory level counts for, beyond 1, in spawning.", 0) \
    X(int, small_economy_levels, "smallEconomyLevels", 2, 1000, \
      "Levels of ports, or of factories, at which that boost has faded out.", 6) \
    X(int, trade_ship_counts_each_roll, "tradeShipCountsEachRoll", 0, 1, \
      "1 if a port's failed roll shortens the odds of its next level in the same check.", 0) \
    X(int, train_rest_ticks, "trainRestTicks", 1, 36000, \
      "Ticks from a factory's train to its next roll.", 10) \
    X(double, boat_speed, "boatSpeed", 0.1, 100, "Tiles that a boat sails in a tick.", 1) \
    X(double, boat_retreat_loss, "boatRetreatLoss", 0, 1, \
      "The share of a boat's troops that is lost if it turns back.", 0.25) \
    X(double, human_conquest_gold_share, "humanConquestGoldShare", 0, 1, \
      "The share of a conquered human's gold that the conqueror gets.", 0.5)

#define OPENFRONT_REQUIRED_CONSTANTS(X) \
    OPENFRONT_TROOP_CONSTANTS(X) \
    OPENFRONT_COMBAT_CONSTANTS(X) \
    OPENFRONT_BLEND_CONSTANTS(X) \
    OPENFRONT_DENSITY_CONSTANTS(X) \
    OPENFRONT_INCOME_CONSTANTS(X) \
    OPENFRONT_PRICE_CONSTANTS(X) \
    OPENFRONT_NUKE_CONSTANTS(X) \
    OPENFRONT_TIMER_CONSTANTS(X)

#define OPENFRONT_CONSTANTS(X) OPENFRONT_REQUIRED_CONSTANTS(X) OPENFRONT_OPTIONAL_CONSTANTS(X)
// clang-format on

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the rows are ordered for the reader.
struct openfront_constants {
#define OPENFRONT_CONSTANT_MEMBER(type, member, ...) type member;
    OPENFRONT_CONSTANTS(OPENFRONT_CONSTANT_MEMBER)
#undef OPENFRONT_CONSTANT_MEMBER
};
