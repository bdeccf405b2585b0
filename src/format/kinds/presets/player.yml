# Players: the body on one layer and the hands on another.
# In each, the first state whose condition holds is played. A reserved name brings its own condition.
main:
  skipMissing: true
  states:
    die: {animation: die}
    sleep: {animation: sleep, loop: hold}
    ride_pig: {animation: ride_pig, loop: loop}
    ride_boat: {animation: ride_boat, loop: loop}
    ride: {animation: ride, loop: loop}
    swim: {animation: swim, loop: loop}
    swim_stand: {animation: swim_stand, loop: loop}
    fly: {animation: fly, loop: loop}
    fall_fly: {animation: fall_fly, loop: loop}
    climb_walk: {animation: climb_walk, loop: loop}
    climb: {animation: climb, loop: loop}
    ladder_up: {animation: ladder_up, loop: loop}
    ladder_down: {animation: ladder_down, loop: loop}
    ladder_idle: {animation: ladder_idle, loop: loop}
    jump: {animation: jump, loop: loop}
    run: {animation: run, loop: loop}
    sneak_walk: {animation: sneak_walk, loop: loop}
    walk: {animation: walk, loop: loop}
    sneak: {animation: sneak, loop: loop, when: q.is_sneaking && !q.is_moving}
    idle: {animation: idle, loop: loop}

hands:
  skipMissing: true
  states:
    sword: {animation: [sword_1, sword_2, sword_3]}
    punch: {animation: [punch_1, punch_2]}
    break_right: {animation: break_right, loop: once, exclusive: true, weight: -1}
    break_left: {animation: break_left, loop: once, exclusive: true, weight: -1}
    bow_right: {animation: bow_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    bow_left: {animation: bow_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    crossbow_right:
      animation: crossbow_right
      loop: once
      exclusive: true
      weight: -1
      inTick: "q.main_hand == 'charged_crossbow' ? 5 : 3"
    crossbow_left:
      animation: crossbow_left
      loop: once
      exclusive: true
      weight: -1
      inTick: "q.off_hand == 'charged_crossbow' ? 5 : 3"
    trident_throw_right: {animation: trident_throw_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    trident_throw_left: {animation: trident_throw_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    shield_block_right: {animation: shield_block_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    shield_block_left: {animation: shield_block_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    eat_right: {animation: eat_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    eat_left: {animation: eat_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    spyglass_right: {animation: spyglass_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    spyglass_left: {animation: spyglass_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    toot_horn_right: {animation: toot_horn_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    toot_horn_left: {animation: toot_horn_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    brush_right: {animation: brush_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    brush_left: {animation: brush_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    use_right: {animation: use_right, loop: once, exclusive: true, weight: -1, inTick: 3}
    use_left: {animation: use_left, loop: once, exclusive: true, weight: -1, inTick: 3}
    empty: {animation: empty, loop: loop, inTick: 500, when: true}
