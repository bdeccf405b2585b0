# Recorded by Cueline. `cueline run` replays it.
load: [animations.yml, squire.yml]
ticks: 22
entities:
  recorded: {controller: squire, model: knight, age: 4, seed: 17197929579947543131}
script:
  - {at: 0, vars: {stamina: 2}}
  - {at: 2, facts: {is_moving: 1, "#ba4f6ae1ffacea1a": rex}}
  - {at: 3, facts: {swing_main_hand: 1}}
  - {at: 7, define: {wave: {duration: 3, loop: once, priority: ambient, keyframes: [{tick: 1, label: high}]}}}
  - {at: 7, play: wave}
  - {at: 12, play: slam}
  - {at: 13, set_speed: "*", channel: main, speed: 2}
  - {at: 16, stop: "*", channel: main}
  - {at: 17, set_state: {layer: body, state: bow}}
