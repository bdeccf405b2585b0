# yaml-language-server: $schema=../../schemas/scenario.schema.json
# cueline run examples/graph/hunt.scenario.yml
load: [wolf.yml]
ticks: 30
entities:
  wolf: {controller: "demo:wolf"}
script:
  - {at: 0, vars: {applyRootMotion: true, prey_distance: 9}}
  - {at: 2, vars: {hunting: true}}
  - {at: 7, vars: {prey_distance: 3, hunting: false}}
  - {at: 16, pulse: [hurt]}
