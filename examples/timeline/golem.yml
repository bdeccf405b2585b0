# yaml-language-server: $schema=../../schemas/player-controller.schema.json
legs:
  states:
    roar: {animation: roar, when: v.rage > 50 && !q.is_sprinting && q.is_moving, exclusive: true, onStart: shake}
    run: {animation: charge}
    walk: {animation: stomp}
    idle: {animation: stand}

arms:
  states:
    hook: {animation: [left_hook, right_hook], when: q.swing_main_hand, inTick: 2}
