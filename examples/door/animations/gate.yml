# In door.bbmodel, the clip `open` has the line `set_open`, and `close` has `set_open open=false`.
gate:
  layers:
    - {name: leaf, default: shut}
  states:
    - {name: shut, loop: hold}
    - {name: open, loop: hold}
    - {name: close, loop: once}
  transitions:
    - {from: "*", to: open, condition: q.player_distance <= 3}
    # A block further, so that it does not flap at someone who stands on the edge.
    - {from: open, to: close, condition: q.player_distance > 4}
