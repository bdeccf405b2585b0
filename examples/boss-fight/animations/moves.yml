# What each move does. Its length and its motion come from colossus.bbmodel, as does the slam's damage.
animations:
  hammer_slam:
    clip: colossus/slam
    keyframes:
      - {tick: 0, label: aim, action: "target | face | play_sound sound=entity.ravager.attack"}
      - {tick: 12, label: dust, action: "at bone=hammer_tip | spawn_particle particle=cloud count=20"}
  hammer_sweep:
    clip: colossus/sweep
    keyframes:
      - {tick: 0, label: aim, action: "target | face"}
      # Each tick tests the arc since the tick before. One swing hurts nobody twice.
      - {tick: 13, every: 1, until: 18, label: arc, action: "hitbox bone=hammer | damage amount=6"}
  ice_throw:
    clip: colossus/throw
    keyframes:
      - {tick: 0, label: aim, action: "target | face"}
      - {tick: 10, label: launch, action: "target | launch_projectile type=snowball bone=hand damage=4"}
  call_minions:
    clip: colossus/roar
    keyframes:
      - {tick: 10, label: minions, molang: "v.phase = 2;", action: "summon type=husk count=2 spread=3 tags=minion"}
  catch_fire:
    clip: colossus/roar
    keyframes:
      - {tick: 10, label: flames, molang: "v.phase = 3;", action: "at bone=head | spawn_particle particle=flame count=40"}
  burning_sweep:
    clip: colossus/sweep
    keyframes:
      - {tick: 0, label: aim, action: "target | face"}
      - {tick: 13, every: 1, until: 18, label: arc, action: "hitbox bone=hammer | damage amount=6 | ignite duration=2s"}
