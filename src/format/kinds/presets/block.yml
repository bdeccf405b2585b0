# Blocks that notice a player. The variable `close_distance` sets the range, in blocks.
main:
  skipMissing: true
  states:
    closeTo:
      animation: closeTo
      loop: loop
      when: q.player_distance <= (v.close_distance ?? 16)
      in: {"*": closeTo_in}
    idle: {animation: idle, loop: loop}
