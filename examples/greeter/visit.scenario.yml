# yaml-language-server: $schema=../../schemas/scenario.schema.json
# A visitor who stays is greeted twice. Then the greeter dies.
load: [animations]
ticks: 500
entities:
  greeter: {controller: greeter_ai, model: greeter}
script:
  - {at: 0, facts: {player_distance: 12}}
  - {at: 10, facts: {player_distance: 4}}
  - {at: 300, facts: {is_alive: false}}
