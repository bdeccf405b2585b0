# yaml-language-server: $schema=../../schemas/scenario.schema.json
# Who the hammer reaches. All three stand as near, and the colossus faces +z.
load: [animations]
ticks: 70
entities:
  colossus: {model: colossus}
dummies:
  ahead: {at: [0, 0, 2.8]}
  beside: {at: [2.8, 0, 0]}
  behind: {at: [0, 0, -2.8]}
script:
  - {at: 0, play: slam}
  - {at: 35, play: hammer_sweep}
