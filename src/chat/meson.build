chat_sources = files(
  'answer.c',
  'discord.c',
  'discord_message.c',
  'pastes.c',
  'signatures.c',
  'slack.c',
)

chat_library = static_library('chat', chat_sources, dependencies: [query, dependency('libsodium')])
chat = declare_dependency(link_with: chat_library, dependencies: [query])
