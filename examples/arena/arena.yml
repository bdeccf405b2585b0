# yaml-language-server: $schema=../../schemas/animations.schema.json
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
