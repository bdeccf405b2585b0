# yaml-language-server: $schema=../../schemas/scenario.schema.json
# cueline run examples/player-controller/duel.scenario.yml
load: [spear.yml]
models:
  lancer:
    guard: {duration: 40, loop: loop}
    march: {duration: 20, loop: loop}
    charge: {duration: 12, loop: loop}
    pant: {duration: 16, loop: loop}
    skid: {duration: 6}
    jab_low: {duration: 6}
    jab_high: {duration: 8}
    vault: {duration: 14}
    collapse: {duration: 20}
ticks: 80
entities:
  lancer: {controller: spear, model: lancer}
script:
  - {at: 4, facts: {is_moving: true, is_sprinting: true}}
  - {at: 14, facts: {is_moving: false, is_sprinting: false}}
  - {at: 22, pulse: [swing_main_hand]}
  - {at: 25, pulse: [swing_main_hand]}
  - {at: 40, set_state: {layer: arms, state: vault}}
  - {at: 60, vars: {stamina: 5}}
  - {at: 70, facts: {is_alive: false}}
