main:
  initial_state: rest
  states:
    swing: {animation: swing, when: v.phase == 2, cooldown: 20}
    rest: {animation: idle}
