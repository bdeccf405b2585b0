main:
  states:
    summon: {animation: summon, when: "v.phase < 2", exclusive: true}
    smash: {animation: smash, when: "v.phase == 2 && v.blows < 1", exclusive: true}
    idle: {animation: idle}
