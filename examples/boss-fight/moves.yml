# yaml-language-server: $schema=../../schemas/animations.schema.json
# The boss's moves. Their lengths and `cue:` keyframes come from colossus.bbmodel.
animations:
  idle: {clip: colossus/idle, priority: ambient}
  slam: {clip: colossus/slam, priority: action}
  sweep:
    clip: colossus/sweep
    priority: action
    keyframes:
      # Each tick tests the arc since the tick before. One swing hurts nobody twice.
      - {tick: 13, every: 1, until: 18, label: arc, action: "hitbox bone=hammer | damage amount=6"}
  throw: {clip: colossus/throw, priority: action}
  roar:
    clip: colossus/roar
    priority: action
    keyframes:
      - {tick: 10, label: breath, action: "at bone=head | spawn_particle particle=smoke count=30"}
  stagger: {clip: colossus/stagger, priority: reactive, then: idle}
  collapse: {clip: colossus/collapse, priority: terminal}
models:
  hound:
    rest: {duration: 40, loop: loop}
    chase: {duration: 10, loop: loop}
    bite:
      duration: 8
      keyframes:
        - {tick: 3, label: snap}
