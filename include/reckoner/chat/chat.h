/* Discord and Slack: their routes, and what the command line needs of them. */
#pragma once

#include <stdio.h>

#include "reckoner/api/call.h"
#include "reckoner/api/service.h"

extern const struct operation discord_operation;
extern const struct operation slack_operation;

/* The variables that hold the two keys. */
#define DISCORD_KEY "RECKONER_DISCORD_PUBLIC_KEY"
#define SLACK_KEY "RECKONER_SLACK_SIGNING_SECRET"

/* Prints the JSON that registers the commands with Discord. */
void chat_print_discord_commands(FILE *out);

/*
 * Checks the public URL, the query's defaults and the two keys, and readies what verifies
 * signatures. Call it once, before any thread starts. Returns NULL, or one line that says what is
 * wrong, in `arena`.
 */
const char *chat_start(const struct api_service *service, const struct catalog *catalog,
                       struct arena *arena);
