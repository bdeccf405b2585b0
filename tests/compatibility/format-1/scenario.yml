load: [animations.yml, squire.yml, graph.yml]
animations:
  nod: {duration: 2}
ticks: 40
entities:
  squire: {controller: squire, model: knight, seed: 1, age: 5}
  hound: {controller: "old:hound"}
script:
  - {at: 0, entity: squire, vars: {stamina: 3}}
  - {at: 1, entity: hound, vars: {applyRootMotion: true, prey: far}}
  - {at: 2, entity: squire, facts: {is_moving: true}, pulse: [swing_main_hand]}
  - {at: 3, entity: squire, pulse: [swing_main_hand]}
  - {at: 4, entity: hound, vars: {prey: near}, pulse: [hurt]}
  - {at: 7, entity: squire, facts: {is_moving: false}}
  - {at: 10, entity: hound, play: glow, channel: aura, speed: 0.5, blend: 2, keep: 14}
  - {at: 11, entity: squire, set_state: {layer: body, state: bow, speed: 2}}
  - {at: 13, entity: hound, pause: glow}
  - {at: 15, entity: hound, resume: "*"}
  - {at: 16, entity: squire, play: slam}
  - {at: 17, entity: squire, play: nod}
  - {at: 18, entity: squire, play: slam}
  - {at: 22, entity: squire, play: salute}
  - {at: 30, entity: squire, remap: {idle: march}, stop: salute}
  - {at: 35, entity: squire, detach: true}
  - {at: 36, entity: hound, remove: true}
