# yaml-language-server: $schema=../../schemas/graph.schema.json
# A wolf that trots, pounces along a curve, and can howl over either.
"demo:wolf":
  layers:
    - {name: legs, default: stand}
    - {name: head, blend: ADDITIVE, weight: 0.8}

  states:
    - {name: stand, layer: legs, clip: stand, loop: loop, rootMotion: true}
    - {name: trot, layer: legs, clip: trot, loop: loop, rootMotion: true}
    # Nothing leads out of these two, so their layers return to the default when they finish.
    - {name: pounce, layer: legs, clip: pounce, loop: once, rootMotion: true}
    - {name: howl, layer: head, clip: howl, loop: once}

  transitions:
    - {from: trot, to: pounce, condition: v.prey_distance < 4}
    - {from: stand, to: trot, condition: v.hunting, blendTime: 0.1}
    - {from: trot, to: stand, condition: "!v.hunting", blendTime: 0.1}
    - {from: "*", to: howl, condition: q.hurt, blendTime: 0.05}

  clips:
    stand: {length: 2}
    howl: {length: 0.5}
    trot:
      length: 0.6
      rootMotion: {mode: velocity, velocity: [0, 0, 4]}
    pounce:
      length: 0.3
      rootMotion:
        mode: curve
        curve:
          - {t: 0.15, pos: [0, 0.9, 1.5]}
          - {t: 0.3, pos: [0, 0, 3.6]}
