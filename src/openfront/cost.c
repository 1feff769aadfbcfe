#include "reckoner/openfront/cost.h"

#include <math.h>

/* With n owned, the price is min(most, (first + step * n) * growth^n). */
struct tariff {
    double first;
    double step;
    double growth;
    double most;
    int build_ticks;
};

static struct tariff compounding(double first, double growth, double most, int build_ticks)
{
    return (struct tariff){first, 0, growth, most, build_ticks};
}

static struct tariff stepping(double first, double step, double most, int build_ticks)
{
    return (struct tariff){first, step, 1, most, build_ticks};
}

static struct tariff flat(double price, int build_ticks)
{
    return stepping(price, 0, price, build_ticks);
}

static struct tariff tariff_of(const struct openfront_constants *constants,
                               enum openfront_unit unit)
{
    double growth = constants->building_price_growth;
    const struct tariff tariffs[] = {
        [OPENFRONT_UNIT_CITY] = compounding(constants->city_price, growth,
                                            constants->city_max_price, constants->city_build_ticks),
        [OPENFRONT_UNIT_PORT] = compounding(constants->port_price, growth,
                                            constants->port_max_price, constants->port_build_ticks),
        [OPENFRONT_UNIT_FACTORY] =
            compounding(constants->factory_price, growth, constants->factory_max_price,
                        constants->factory_build_ticks),
        [OPENFRONT_UNIT_DEFENSE_POST] =
            stepping(constants->defense_post_price, constants->defense_post_price,
                     constants->defense_post_max_price, constants->defense_post_build_ticks),
        [OPENFRONT_UNIT_SAM_LAUNCHER] =
            stepping(constants->sam_launcher_price, constants->sam_launcher_price,
                     constants->sam_launcher_max_price, constants->sam_launcher_build_ticks),
        [OPENFRONT_UNIT_MISSILE_SILO] =
            flat(constants->missile_silo_price, constants->missile_silo_build_ticks),
        [OPENFRONT_UNIT_WARSHIP] =
            stepping(constants->warship_price, constants->warship_price,
                     constants->warship_max_price, constants->warship_build_ticks),
        [OPENFRONT_UNIT_ATOM_BOMB] =
            flat(constants->atom_bomb_price, constants->atom_bomb_build_ticks),
        [OPENFRONT_UNIT_HYDROGEN_BOMB] =
            flat(constants->hydrogen_bomb_price, constants->hydrogen_bomb_build_ticks),
        [OPENFRONT_UNIT_MIRV] = stepping(constants->mirv_price, constants->mirv_price_step,
                                         INFINITY, constants->mirv_build_ticks),
    };
    return tariffs[unit];
}

void openfront_price_purchase(const struct openfront_constants *constants,
                              const struct openfront_purchase *purchase,
                              struct openfront_bill *bill)
{
    struct tariff tariff = tariff_of(constants, purchase->unit);
    bill->count = (size_t)purchase->count;
    bill->total = 0;
    bill->build_ticks = tariff.build_ticks;
    for (int index = 0; index < purchase->count; index++) {
        int owned = purchase->owned + index;
        double uncapped = (tariff.first + tariff.step * owned) * pow(tariff.growth, owned);
        bill->prices[index] = (int64_t)fmin(uncapped, tariff.most);
        bill->total += bill->prices[index];
    }
}
