animations:
  wave: {duration: 9, priority: utility, keyframes: [{tick: 4, label: hi}]}
  smash: {clip: ogre/spin, priority: action, keyframes: [{tick: 2, label: own}]}
models:
  knight: &knight
    idle: {duration: 20, loop: loop, keyframes: [{tick: 7, label: blink}]}
    walk: {duration: 8, loop: loop}
    attack: {duration: 6}
    damage: {duration: 4}
    die: {duration: 5}
    draw: {duration: 3}
    holster: {duration: 4}
    sword_1: {duration: 5}
    sword_2: {duration: 5}
    bow_right: {duration: 7}
  squire: *knight
