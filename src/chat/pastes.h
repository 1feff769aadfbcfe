/* The questions that need a paste, which no typed line can hold. */
#pragma once

#include "answer.h"

enum {
    BOXES_MAX = 5,      /* in a form, as Discord has it */
    LONGEST_BOX = 4000, /* characters, likewise */
};

#define FORMAT_BOX "format"

struct paste_box {
    const char *id;
    const char *key; /* in the request; boxes with one key are joined. NULL for the format */
    const char *label;
    const char *hint;
    bool is_required;
    /* In one message it starts after the line that is this, or at the first that starts so. */
    const char *after_line;
    const char *from_line;
};

struct paste_form {
    const char *name;
    const char *title;
    const char *description;
    const char *usage; /* of the question as one message */
    const struct operation *operation;
    /* Adds what the format's words mean to the request; NULL if the paste says that itself. */
    void (*apply_format)(struct query_defaults format, json_t *request);
    struct paste_box boxes[BOXES_MAX];
};

extern const struct paste_form paste_forms[];
extern const size_t paste_form_count;

/* Returns the form that `length` bytes of `name` call for, in any letter case, or NULL. */
const struct paste_form *paste_form_named(const char *name, size_t length);

/* Answers a form, whose `values` are the texts of its boxes by their ids. */
struct chat_answer chat_answer_form(struct call *call, const struct paste_form *form,
                                    json_t *values);

/* Answers a message: a form's name and format with its pastes beneath, or else a typed line. */
struct chat_answer chat_answer_message(struct call *call, json_t *text);
