# yaml-language-server: $schema=../../schemas/player-controller.schema.json
# A spear fighter. The controller's id is this file's name: `spear`.
body:
  initial_state: idle
  states:
    die: {animation: collapse}
    winded:
      animation: pant
      when: (v.stamina ?? 100) < 10
      moveLimit: 0.4
      clientLock: {action: [JUMP]}
    run:
      animation: charge
      to: {idle: skid}
    walk: {animation: march}
    idle: {animation: guard}

arms:
  states:
    # Each swing plays the next clip.
    jab:
      animation: [jab_low, jab_high]
      when: q.swing_main_hand
      inTick: 1
    # No condition, so only `set_state` enters it.
    vault:
      animation: vault
      exclusive: true
      inTick: 0
      moveLimit: 0
      clientLock: {input: [DIRECTION]}
      onStart: trail on
      onEnd: trail off
