animations:
  swing: {duration: 10, keyframes: [{tick: 6, label: blow}]}
  glow: {duration: 8, loop: loop}
models:
  troll:
    idle: {duration: 40, loop: loop}
