# Creatures. The first state whose condition holds is played.
# A reserved name brings its own condition, which `when` replaces.
main:
  skipMissing: true
  states:
    die: {animation: die}
    swim: {animation: swim, loop: loop, when: q.is_in_water}
    fly: {animation: fly, loop: loop, when: q.is_gliding}
    jump: {animation: jump, loop: loop, when: q.is_jumping && q.is_player}
    attack: {animation: attack, when: q.swing_main_hand || q.swing_off_hand}
    damage: {animation: damage, when: q.hurt}
    run: {animation: run, loop: loop}
    sneak_walk: {animation: sneak_walk, loop: loop}
    walk: {animation: walk, loop: loop}
    sneak: {animation: sneak, loop: loop, when: q.is_sneaking && !q.is_moving}
    idle: {animation: idle, loop: loop}
