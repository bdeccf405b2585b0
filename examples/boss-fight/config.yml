# A boss in three phases. Copy this file and animations/ to plugins/Cueline, and run /cueline spawn colossus.
stop-on-death: true
bindings:
  - id: colossus
    type: ravager
    tag: colossus
    controller: colossus_ai
    model: colossus
    variables: {phase: 1}
    persist: true
allowed-actions:
  - face
  - launch_projectile snowball
  - summon husk
