# A dead player does not count for player_distance, and `die` keeps a dead greeter still.
body:
  states:
    die: {}
    wave: {animation: welcome, when: q.player_distance < 5, cooldown: 200, exclusive: true, moveLimit: 0}
    idle: {animation: idle}
