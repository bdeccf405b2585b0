# Armour stands idle until an animation is commanded.
main:
  skipMissing: true
  states:
    idle: {animation: idle, loop: loop}
