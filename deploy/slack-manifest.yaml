# A Slack app with one slash command. Put your own address in place of reckoner.example.org, then
# paste this at https://api.slack.com/apps under "Create New App", "From a manifest".
display_information:
  name: Reckoner
  description: Exact damage and odds for Pokémon, D&D 5e and OpenFront
features:
  bot_user:
    display_name: Reckoner
    always_online: true
  slash_commands:
    - command: /calc
      url: https://reckoner.example.org/v1/slack
      description: Damage and odds for Pokémon, D&D 5e and OpenFront
      usage_hint: 2x +7 2d6+5 vs ac 15, or help
      should_escape: false
oauth_config:
  scopes:
    bot:
      - commands
settings:
  org_deploy_enabled: false
  socket_mode_enabled: false
  token_rotation_enabled: false
