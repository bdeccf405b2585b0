# yaml-language-server: $schema=../../schemas/animations.schema.json
# What `make demo` plays from Java. The clips are those of ../boss-fight/animations/colossus.bbmodel.
animations:
  idle: {clip: colossus/idle, priority: ambient}
  slam: {clip: colossus/slam, priority: action}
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
