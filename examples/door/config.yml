# Every iron door within this box opens by itself. For one elsewhere, look at it and run /cueline bind look gate.
bindings:
  - id: gate
    block: iron_door
    within: [{world: overworld, from: [0, 60, 0], to: [20, 70, 20]}]
    controller: gate
    model: door
    # So that a door which is unloaded while open still knows to close.
    persist: true
