animations:
  welcome:
    clip: greeter/wave
    keyframes:
      - {tick: 0, label: turn, action: "nearby_players radius=5 limit=1 | face"}
      - {tick: 5, label: greet, action: "nearby_players radius=5 | send_message text='&#ffb347Welcome, %target_name%!'"}
