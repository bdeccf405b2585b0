allowed-commands: [say]
model-plugins: false
bindings:
  - {type: pig, name: Percy, controller: squire, model: knight}
  - tag: hound
    controller: "old:hound"
