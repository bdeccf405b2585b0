# yaml-language-server: $schema=../../schemas/scenario.schema.json
# Three swings, a charged thrust, and a dodge.
load: [animations]
ticks: 100
entities:
  hero: {controller: katana_moves, model: katana}
dummies:
  foe: {at: [0, 0, 1.8]}
script:
  - {at: 0, vars: {charged: 0}}
  - {at: 2, pulse: [swing_main_hand]}
  - {at: 7, pulse: [swing_main_hand]}
  - {at: 15, pulse: [swing_main_hand]}
  - {at: 40, pulse: [right_click], facts: {is_using_item: true}}
  - {at: 60, facts: {item_in_use_duration: 1}}
  - {at: 65, facts: {is_using_item: false, item_in_use_duration: 0}}
  - {at: 85, pulse: [right_click], facts: {is_sneaking: true}}
