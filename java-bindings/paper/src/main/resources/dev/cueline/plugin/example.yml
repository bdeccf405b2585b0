# This folder also takes .bbmodel files, Bedrock packs, graphs and player controllers. Times are in ticks.

# Look at a mob and run: /cueline play look example_slam
animations:
  example_slam:
    duration: 30
    priority: action
    keyframes:
      - {tick: 0, label: windup, action: "self | play_sound sound=entity.wither.shoot"}
      - {tick: 12, label: impact, action: "self | spawn_particle particle=explosion"}
      - {tick: 12, action: "nearby_players radius=4 | knockback strength=0.8 up=0.4"}

# The `mob` controller picks among these clips by their names. config.yml binds them to a tag.
models:
  example_golem:
    idle: {duration: 40, loop: loop}
    walk:
      duration: 10
      loop: loop
      keyframes:
        - {tick: 0, action: "self | spawn_particle particle=cloud count=4 offset_x=0.4 offset_z=0.4"}
    damage:
      duration: 10
      keyframes:
        - {tick: 0, action: "nearby_players radius=8 | send_action_bar text='&c%caster% flinches'"}
    die:
      duration: 60
      keyframes:
        - {tick: 60, action: "self | spawn_particle particle=explosion"}
