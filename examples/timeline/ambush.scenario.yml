# yaml-language-server: $schema=../../schemas/scenario.schema.json
# cueline run examples/timeline/ambush.scenario.yml --html ambush.html
load: [golem.yml]
animations:
  slam: {duration: 30, priority: action, keyframes: [{tick: 2, label: windup}, {tick: 20, label: impact}]}
  stagger: {duration: 12, priority: reactive, keyframes: [{tick: 3, label: crack}]}
  taunt: {duration: 20, priority: utility}
  glow: {duration: 16, loop: loop, keyframes: [{tick: 8, label: flare}]}
models:
  golem:
    stand: {duration: 40, loop: loop}
    stomp: {duration: 10, loop: loop, keyframes: [{tick: 5, label: step}]}
    charge: {duration: 8, loop: loop}
    left_hook: {duration: 9, keyframes: [{tick: 5, label: hit}]}
    right_hook: {duration: 9, keyframes: [{tick: 5, label: hit}]}
    roar: {duration: 18}
ticks: 120
entities:
  golem: {controller: golem, model: golem}
script:
  - {at: 0, vars: {rage: 0}}
  - {at: 10, facts: {is_moving: true}}
  - {at: 14, pulse: [swing_main_hand]}
  - {at: 21, pulse: [swing_main_hand]}
  - {at: 38, play: slam, blend: 3}
  - {at: 41, play: taunt}
  - {at: 56, play: stagger, vars: {rage: 80}}
  - {at: 68, play: glow, channel: aura, blend: 8}
  - {at: 76, facts: {is_sprinting: true}}
  - {at: 104, facts: {is_moving: false, is_sprinting: false}}
