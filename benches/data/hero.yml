# The model of the preset benchmarks, in Rust and in Java. It has every clip that `player` and `mob` can play.
models:
  hero:
    ride_pig: {duration: 20, loop: loop}
    ride_boat: {duration: 20, loop: loop}
    ride: {duration: 20, loop: loop}
    swim: {duration: 20, loop: loop}
    swim_stand: {duration: 20, loop: loop}
    fly: {duration: 20, loop: loop}
    fall_fly: {duration: 20, loop: loop}
    climb_walk: {duration: 20, loop: loop}
    climb: {duration: 20, loop: loop}
    ladder_up: {duration: 20, loop: loop}
    ladder_down: {duration: 20, loop: loop}
    ladder_idle: {duration: 20, loop: loop}
    jump: {duration: 20, loop: loop}
    run: {duration: 20, loop: loop}
    sneak_walk: {duration: 20, loop: loop}
    walk: {duration: 20, loop: loop}
    sneak: {duration: 20, loop: loop}
    idle: {duration: 20, loop: loop}
    empty: {duration: 0, loop: loop}
    die: {duration: 8}
    sleep: {duration: 8}
    attack: {duration: 8}
    damage: {duration: 8}
    sword_1: {duration: 8}
    sword_2: {duration: 8}
    sword_3: {duration: 8}
    punch_1: {duration: 8}
    punch_2: {duration: 8}
    break_right: {duration: 8}
    break_left: {duration: 8}
    bow_right: {duration: 8}
    bow_left: {duration: 8}
    crossbow_right: {duration: 8}
    crossbow_left: {duration: 8}
    trident_throw_right: {duration: 8}
    trident_throw_left: {duration: 8}
    shield_block_right: {duration: 8}
    shield_block_left: {duration: 8}
    eat_right: {duration: 8}
    eat_left: {duration: 8}
    spyglass_right: {duration: 8}
    spyglass_left: {duration: 8}
    toot_horn_right: {duration: 8}
    toot_horn_left: {duration: 8}
    brush_right: {duration: 8}
    brush_left: {duration: 8}
    use_right: {duration: 8}
    use_left: {duration: 8}
