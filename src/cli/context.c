/* What every command that answers requests does first. */
#include "commands.h"
#include "reckoner/chat/chat.h"
#include "reckoner/http/log.h"

enum exit_status load_for_answering(const struct options *options, struct load *load)
{
    *load = sources_load(options);
    if (!load->catalog) {
        return EXIT_REFUSED;
    }
    struct arena arena = arena_make(options->service.limits.memory);
    const char *complaint = chat_start(&options->service, load->catalog, &arena);
    if (complaint) {
        log_line("%s", complaint);
        catalog_free(load->catalog);
    }
    arena_release(&arena);
    return complaint ? EXIT_MISUSED : EXIT_DONE;
}

enum exit_status with_context(const struct options *options, answerer *run)
{
    struct load load;
    enum exit_status status = load_for_answering(options, &load);
    if (status != EXIT_DONE) {
        return status;
    }
    struct arena arena = arena_make(options->service.limits.memory);
    status = run(options, &(struct api_context){&options->service, load.catalog, &arena});
    arena_release(&arena);
    catalog_free(load.catalog);
    return status;
}
