# Items and display entities.
main:
  skipMissing: true
  states:
    idle: {animation: idle, loop: loop}
