/* GET /, /docs and /assets/{name}: the files of src/web, as they were built in. */
#include "reckoner/api/page.h"

#include "editions.h"
#include "reckoner/api/dispatch.h"
#include "reckoner/api/form.h"
#include "reckoner/base/embedded.h"

#define MEDIA_HTML "text/html; charset=utf-8"
#define MEDIA_JAVASCRIPT "text/javascript; charset=utf-8"

enum {
    LONGEST_NAME = 100
};

extern const struct embedded_files web_documents;
extern const struct embedded_files web_assets;

/* With no Trusted Types policy allowed, the browser itself refuses to turn a string into markup. */
static const char content_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'";

static const struct format {
    const char *extension;
    const char *media_type;
} formats[] = {
    {".js", MEDIA_JAVASCRIPT},
    {".css", "text/css; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

struct asset_request {
    const char *name;
};

static const struct field asset_fields[] = {
    TEXT(struct asset_request, name, "name", .required = true, .max = LONGEST_NAME,
         .doc = "The file's path, such as `pokemon/set.js`."),
};
static const struct schema asset_schema = {SCHEMA("Asset", struct asset_request, asset_fields)};

static const struct embedded_file *find_file(const struct embedded_files *files, const char *name)
{
    for (size_t index = 0; index < files->count; index++) {
        if (strcmp(files->files[index].name, name) == 0) {
            return &files->files[index];
        }
    }
    return NULL;
}

static const char *media_type_of(const struct embedded_file *file)
{
    const char *extension = strrchr(file->name, '.');
    for (size_t index = 0; extension && index < COUNT_OF(formats); index++) {
        if (strcmp(extension, formats[index].extension) == 0) {
            return formats[index].media_type;
        }
    }
    return "application/octet-stream";
}

/*
 * A document's links start with "./", so that they work under any prefix. Each slash after its
 * path, as in /docs/, puts the browser one folder deeper, and the links must climb back out.
 */
static bool write_document(const char *name, const struct target *target,
                           struct api_response *response)
{
    static const char link_start[] = "=\"./";
    size_t depth = strspn(target->path + target->path_length, "/");
    const char *rest = find_file(&web_documents, name)->bytes;
    for (const char *link = strstr(rest, link_start); link; link = strstr(rest, link_start)) {
        const char *end = link + strlen(link_start);
        text_add_bytes(&response->body, rest, (size_t)(end - rest));
        for (size_t level = 0; level < depth; level++) {
            text_add(&response->body, "../");
        }
        rest = end;
    }
    text_add(&response->body, rest);
    response->content_policy = content_policy;
    return true;
}

static bool respond_page(struct call *call, const struct api_request *request,
                         struct api_response *response)
{
    (void)call;
    return write_document("index.html", &request->target, response);
}

static bool respond_reference(struct call *call, const struct api_request *request,
                              struct api_response *response)
{
    (void)call;
    return write_document("docs.html", &request->target, response);
}

static bool respond_asset(struct call *call, const struct api_request *request,
                          struct api_response *response)
{
    json_t *keys = json_object();
    if (!keys || !form_read_target(call, &request->target, keys)) {
        return false;
    }
    const struct asset_request *asked = call_decode(call, &asset_schema, keys);
    if (!asked) {
        return false;
    }
    response->content_policy = content_policy;
    if (strcmp(asked->name, "pokemon/editions.js") == 0) {
        return editions_write_module(call, &response->body);
    }
    const struct embedded_file *file = find_file(&web_assets, asked->name);
    if (!file) {
        return problem_set(call->problem, STATUS_NOT_FOUND, "The page has no file of that name.");
    }
    response->media_type = media_type_of(file);
    text_add_bytes(&response->body, file->bytes, file->size);
    return true;
}

const struct operation page_operation = {
    .id = "page",
    .title = "The calculator",
    .description = "A page for each game, built on the public routes.",
    .respond = respond_page,
    .media_type = MEDIA_HTML,
};

const struct operation reference_operation = {
    .id = "reference",
    .title = "The API reference",
    .description = "This document as a page, with examples to edit and send.",
    .respond = respond_reference,
    .media_type = MEDIA_HTML,
};

const struct operation asset_operation = {
    .id = "asset",
    .title = "A file of the pages",
    .description = "A script, a style sheet (`text/css`) or an icon (`image/svg+xml`). The names "
                   "may change in any release.",
    .example = "{\"name\":\"api.js\"}",
    .request = &asset_schema,
    .respond = respond_asset,
    .media_type = MEDIA_JAVASCRIPT,
};
