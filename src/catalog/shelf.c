#include "reckoner/catalog/shelf.h"

/* The shelf's own hold on a snapshot counts as a pin. */
void shelf_put(struct shelf *shelf, struct catalog *catalog)
{
    if (catalog) {
        catalog->pins = 1;
    }
    pthread_mutex_lock(&shelf->mutex);
    struct catalog *last = shelf->catalog;
    shelf->catalog = catalog;
    pthread_mutex_unlock(&shelf->mutex);
    if (last) {
        shelf_unpin(shelf, last);
    }
}

struct catalog *shelf_pin(struct shelf *shelf)
{
    pthread_mutex_lock(&shelf->mutex);
    struct catalog *catalog = shelf->catalog;
    catalog->pins++;
    pthread_mutex_unlock(&shelf->mutex);
    return catalog;
}

void shelf_unpin(struct shelf *shelf, struct catalog *catalog)
{
    pthread_mutex_lock(&shelf->mutex);
    bool was_last = --catalog->pins == 0;
    pthread_mutex_unlock(&shelf->mutex);
    if (was_last) {
        catalog_free(catalog);
    }
}
