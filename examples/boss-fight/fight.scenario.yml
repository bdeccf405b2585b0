# yaml-language-server: $schema=../../schemas/scenario.schema.json
# A whole fight, with a restart in the middle of the call for minions.
load: [animations]
ticks: 260
entities:
  colossus: {controller: colossus_ai, model: colossus}
dummies:
  hero: {at: [0, 0, 2.8]}
script:
  - {at: 0, vars: {phase: 1}, facts: {health: 100, max_health: 100, target_distance: 10}}
  - {at: 20, facts: {target_distance: 2.8}}
  - {at: 60, facts: {target_distance: 1.5}}
  - {at: 70, facts: {health: 50, hurt_amount: 9}, pulse: [hurt]}
  - {at: 95, restart: true}
  - {at: 140, facts: {health: 25}}
  - {at: 220, facts: {health: 0, is_alive: false}}
