# Swing to cut. Hold the use key for a second and let go to thrust. Sneak and press it to dodge.
hands:
  states:
    die: {}
    dodge: {animation: backstep, when: q.right_click && q.is_sneaking, cooldown: 30, inTick: 0}
    thrust: {animation: charged_thrust, when: v.charged && !q.is_using_item, exclusive: true}
    charged: {animation: gleam, when: q.is_using_item && q.item_in_use_duration >= 1 && !q.is_sneaking, inTick: 0}
    charge: {animation: charge, when: q.is_using_item && !q.is_sneaking}
    # A swing during one cut starts the next in the tick in which that one ends.
    combo: {animation: [first_cut, second_cut, last_cut], when: q.swing_main_hand, inTick: 0}
    idle: {animation: idle}
