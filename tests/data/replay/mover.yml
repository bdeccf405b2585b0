mover:
  layers: [{name: main, default: idle}]
  states:
    - {name: idle, layer: main, clip: idle, loop: loop}
    - {name: walk, layer: main, clip: walk, loop: loop, rootMotion: true}
  transitions:
    - {from: idle, to: walk, condition: q.is_moving || v.a, blendTime: 0.2}
    - {from: walk, to: idle, condition: "!q.is_moving", blendTime: 0.2}
  clips: {walk: {rootMotion: {mode: velocity, velocity: [0, 0, 2]}}}
