# A katana's moves, for whoever holds one. The consumable part lets a sword be held in use, as a bow is:
# /give @s iron_sword[custom_model_data={floats:[7]},consumable={consume_seconds:3600,animation:bow,has_consume_particles:false}]
bindings:
  - type: player
    item: iron_sword
    model-data: 7
    controller: katana_moves
    model: katana
    variables: {charged: 0}
