/* An answer as a Discord message: an embed, with its chart attached. */
#pragma once

#include "answer.h"

#define MEDIA_MULTIPART "multipart/form-data"

enum discord_reply {
    REPLY_PONG = 1,
    REPLY_MESSAGE = 4,
    REPLY_CHOICES = 8,
    REPLY_MODAL = 9,
};

/* Makes the response the message; false means that the call has failed. */
bool discord_write_message(struct call *call, const struct chat_answer *answer,
                           struct api_response *response);
