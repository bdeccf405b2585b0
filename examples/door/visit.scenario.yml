# yaml-language-server: $schema=../../schemas/scenario.schema.json
# A player walks up to the door, through it, and away.
load: [animations]
ticks: 80
entities:
  door: {controller: gate, model: door}
script:
  - {at: 0, facts: {player_distance: 8}}
  - {at: 10, facts: {player_distance: 3}}
  - {at: 40, facts: {player_distance: 3.5}}
  - {at: 50, facts: {player_distance: 5}}
