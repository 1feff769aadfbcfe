/* What every command that answers requests does first. */
#include "commands.h"
#include "reckoner/api/chat.h"
#include "reckoner/http/log.h"
#include "sources.h"

enum exit_status load_for_answering(const struct options *options, struct catalog **catalog)
{
    *catalog = sources_load(options);
    if (!*catalog) {
        return EXIT_REFUSED;
    }
    struct arena arena = arena_make(options->service.limits.memory);
    const char *complaint = chat_start(&options->service, *catalog, &arena);
    if (complaint) {
        log_line("%s", complaint);
        catalog_free(*catalog);
    }
    arena_release(&arena);
    return complaint ? EXIT_MISUSED : EXIT_DONE;
}

enum exit_status with_context(const struct options *options, answerer *run)
{
    struct catalog *catalog = NULL;
    enum exit_status status = load_for_answering(options, &catalog);
    if (status != EXIT_DONE) {
        return status;
    }
    struct arena arena = arena_make(options->service.limits.memory);
    status = run(options, &(struct api_context){&options->service, catalog, &arena});
    arena_release(&arena);
    catalog_free(catalog);
    return status;
}
