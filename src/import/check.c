/* Checks one record by its kind's field table. */
#include "checking.h"
#include "reckoner/schema/encoder.h"

void check_start(struct check *check, const struct custom_data *data, const struct catalog *catalog)
{
    check->service = api_service_make(NULL);
    check->budget = (struct budget){.left = check->service.limits.work};
    check->problem = problem_make(data->scratch, check->service.limits.errors);
    check->call =
        (struct call){data->scratch, &check->budget, &check->problem, catalog, &check->service};
}

const char *check_record(struct check *check, enum catalog_kind kind, json_t *record)
{
    struct call *call = &check->call;
    const struct schema *schema = catalog_entry_schema(kind);
    const void *decoded = record ? call_decode(call, schema, record) : NULL;
    struct text text = text_make(call->arena);
    if (decoded) {
        encode_object(&(struct encoder){&text, decoded, .is_entry = true}, schema, decoded);
    }
    if (decoded && !text.failed) {
        return text_string(&text);
    }
    call_explain_failure(call, &text);
    return NULL;
}

const char *check_text(struct check *check, enum catalog_kind kind, const char *record)
{
    return check_record(check, kind, call_parse(&check->call, record, strlen(record)));
}
