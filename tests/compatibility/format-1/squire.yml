body:
  initial_state: idle
  requires: [stand]
  skipMissing: true
  states:
    swim: {animation: paddle}
    walk: {animation: march, speed: 1.5, inTick: 2, to: {idle: halt}}
    idle: {animation: stand, outTick: 1}
    bow:
      animation: bow
      exclusive: true
      moveLimit: 0.25
      clientLock: {input: [DIRECTION], action: [JUMP]}
      onStart: hush
      onEnd: cheer
arms:
  states:
    jab: {animation: [left, right], when: q.swing_main_hand && v.stamina > 1, weight: 0.5}
