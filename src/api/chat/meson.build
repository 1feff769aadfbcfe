api_sources += files('answer.c', 'discord.c', 'discord_message.c', 'signatures.c', 'slack.c')
api_dependencies += dependency('libsodium')
