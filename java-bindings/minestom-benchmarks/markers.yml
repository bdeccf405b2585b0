# yaml-language-server: $schema=../../schemas/animations.schema.json
# Each is the loop of Timelines.java.
animations:
  sway: {duration: 30, loop: loop, keyframes: [{tick: 12, label: impact}, {tick: 27, label: recover}]}
models:
  marker:
    idle: {duration: 30, loop: loop, keyframes: [{tick: 12, label: impact}, {tick: 27, label: recover}]}
    walk: {duration: 30, loop: loop, keyframes: [{tick: 12, label: impact}, {tick: 27, label: recover}]}
