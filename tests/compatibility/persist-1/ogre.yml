models:
  ogre: &clips {idle: {duration: 40, loop: loop}, roar: {duration: 4}, swing: {duration: 20}}
  troll: *clips
animations:
  summon:
    clip: ogre/roar
    keyframes: [{tick: 0, label: minions, molang: "v.phase = 2;"}]
  smash:
    clip: ogre/swing
    keyframes: [{tick: 12, label: blow, molang: "v.blows += 1;", action: "nearby radius=5 | damage amount=6"}]
