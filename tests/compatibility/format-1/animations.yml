animations:
  slam:
    clip: slam_clip
    duration: 8
    priority: action
    conflict: reject
    keyframes:
      - {tick: 0, label: windup}
      - {tick: 3.5, label: impact, action: "nearby radius=4 | damage amount=6"}
  glow: {duration: 3, loop: pingpong, keyframes: [{tick: 1, label: flare}]}
  salute: {clip: knight/bow, priority: reactive, loop: hold}
models:
  knight:
    stand: {duration: 20, loop: loop}
    march: {duration: 6, loop: loop, keyframes: [{tick: 3, label: step}]}
    halt: {duration: 2}
    left: {duration: 3}
    right: {duration: 3}
    bow: {duration: 4, keyframes: [{tick: 2, label: low}]}
