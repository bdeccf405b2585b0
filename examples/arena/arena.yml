# yaml-language-server: $schema=../../schemas/animations.schema.json
# The boss's other moves, and the damage on tick 12 of this one, come from ../boss-fight.
animations:
  roaring_slam:
    clip: colossus/slam
    priority: action
    then: idle
    keyframes:
      - {tick: 0, label: roar, action: "self | play_sound sound=entity.ravager.roar"}
      - {tick: 12, label: dust, action: "at bone=hammer_tip | spawn_particle particle=poof count=20 offset_x=0.5 offset_z=0.5"}

# The `player` and `mob` presets pick among these clips by their names.
models:
  fighter:
    idle: {duration: 40, loop: loop}
    walk: {duration: 12, loop: loop}
    run:
      duration: 6
      loop: loop
      keyframes:
        - {tick: 0, label: stride, action: "self | spawn_particle particle=cloud"}
    sneak: {duration: 40, loop: loop}
    sneak_walk: {duration: 20, loop: loop}
    jump: {duration: 12, loop: loop}
    punch_1: {duration: 6}
    punch_2: {duration: 6}
  wanderer:
    idle: {duration: 40, loop: loop}
    walk:
      duration: 20
      loop: loop
      keyframes:
        - {tick: 0, label: left}
        - {tick: 10, label: right}
