# yaml-language-server: $schema=../../schemas/animations.schema.json
# The boss's moves. Their lengths and `cue:` keyframes come from colossus.bbmodel.
animations:
  idle: {clip: colossus/idle, priority: ambient}
  slam: {clip: colossus/slam, priority: action}
  stagger: {clip: colossus/stagger, priority: reactive}
  collapse: {clip: colossus/collapse, priority: terminal}
models:
  hound:
    rest: {duration: 40, loop: loop}
    chase: {duration: 10, loop: loop}
    bite:
      duration: 8
      keyframes:
        - {tick: 3, label: snap}
