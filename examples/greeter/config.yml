# A villager who waves at visitors. Run /cueline spawn greeter, or give a villager the tag `greeter`.
bindings:
  - {id: greeter, type: villager, tag: greeter, controller: greeter_ai, model: greeter}
