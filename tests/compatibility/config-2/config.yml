allowed-commands: [/Say, minecraft:playsound]
allowed-actions: [face, summon minecraft:Zombie]
bindings:
  - id: ogre
    type: minecraft:IRON_GOLEM
    tag: Boss
    controller: mob
    model: ogre
    variables: {phase: 1, v.mood: calm, angry: true, code: "7"}
    states: {idle: rest}
    level-of-detail: {distance: 47.5}
    persist: yes
  - {type: player, item: Trident, item-model: myns:katana, model-data: 7, controller: item}
  - {id: gate, block: iron_door, within: [{world: world, from: [20, 60, -4], to: [0, 70, 20]}], controller: block}
