# Which move comes when. The first state whose condition holds is played.
body:
  states:
    die: {animation: collapse}
    stagger: {animation: stagger, when: q.hurt && q.hurt_amount >= 7, moveLimit: 0}
    rally: {animation: call_minions, when: v.phase == 1 && q.health <= q.max_health / 2, exclusive: true, moveLimit: 0}
    enrage: {animation: catch_fire, when: v.phase == 2 && q.health <= q.max_health / 4, exclusive: true, moveLimit: 0}
    frenzy: {animation: burning_sweep, when: v.phase == 3 && q.target_distance < 3, cooldown: 20, speed: 1.5,
             exclusive: true, interruptedBy: [stagger], moveLimit: 0, inTick: 0}
    sweep: {animation: hammer_sweep, when: q.target_distance < 2, cooldown: 60,
            exclusive: true, interruptedBy: [stagger], moveLimit: 0, inTick: 0}
    slam: {animation: hammer_slam, when: q.target_distance < 3.5, cooldown: 40,
           exclusive: true, interruptedBy: [stagger], moveLimit: 0, inTick: 0}
    throw: {animation: ice_throw, when: q.target_distance > 6 && q.target_distance < 20, cooldown: 80,
            exclusive: true, interruptedBy: [stagger], moveLimit: 0, inTick: 0}
    walk: {animation: walk}
    idle: {animation: idle}
