# An item in the player's own hand. Changing the model plays the old one's holster, then the new one's draw.
main:
  skipMissing: true
  requires: [draw, idle]
  intro: draw
  outro: holster
  states:
    holster: {animation: holster, loop: once}
    draw: {animation: draw, loop: once, exclusive: true}
    sword: {animation: [sword_1, sword_2, sword_3]}
    run: {animation: run, loop: loop}
    walk: {animation: walk, loop: loop}
    idle: {animation: idle, loop: loop}
