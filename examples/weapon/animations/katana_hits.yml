# The cuts come faster than the game's immunity after a hit wears off, so they ignore it.
animations:
  first_cut:
    clip: katana/cut_left
    keyframes:
      - {tick: 3, every: 1, until: 5, label: cut, action: "hitbox bone=blade | damage amount=3 ignore_immunity=true"}
  second_cut:
    clip: katana/cut_right
    keyframes:
      - {tick: 3, every: 1, until: 5, label: cut, action: "hitbox bone=blade | damage amount=3 ignore_immunity=true"}
  last_cut:
    clip: katana/cut_down
    keyframes:
      - {tick: 5, every: 1, until: 7, label: cut, action: "hitbox bone=blade | damage amount=5 ignore_immunity=true"}
  gleam:
    clip: katana/ready
    keyframes:
      - {tick: 0, label: charged, molang: "v.charged = 1;", action: "at bone=tip | spawn_particle particle=flame count=8"}
  charged_thrust:
    clip: katana/thrust
    keyframes:
      - {tick: 0, label: release, molang: "v.charged = 0;"}
      - {tick: 3, label: thrust, action: "cone radius=4 angle=40 | damage amount=10 | knockback"}
  backstep: {clip: katana/dodge, root_motion: root}
