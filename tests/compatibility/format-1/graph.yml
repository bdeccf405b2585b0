"old:hound":
  layers:
    - {name: legs, default: stand}
    - {name: head, blend: ADDITIVE, weight: 0.5}
  states:
    - {name: stand, layer: legs}
    - {name: trot, layer: legs, clip: run, speed: 2, loop: loop, rootMotion: true}
    - {name: leap, layer: legs, loop: once, rootMotion: true}
    - {name: yelp, layer: head, loop: once}
  transitions:
    - {from: trot, to: leap, condition: v.prey == 'near'}
    - {from: stand, to: trot, condition: v.prey == 'far', blendTime: 0.1}
    - {from: "*", to: yelp, condition: q.hurt}
  clips:
    stand: {length: 1}
    yelp: {length: 0.1}
    run: {length: 0.5, rootMotion: {mode: velocity, velocity: [0, 0, 2.5], yawSpeed: 10}}
    leap:
      length: 0.1
      rootMotion: {mode: curve, curve: [{t: 0.1, pos: [0, 1, 2]}], yaw: [{t: 0.1, yaw: 8}]}
