# Run /cueline reload after changing this file, or anything in the animations folder.
# To find mistakes without a server: cueline check plugins/Cueline
# To give Bedrock's sounds and particles other Java names, put a bedrock-names.yml beside this file, such as:
#   sounds: {mob.ogre.roar: entity.ravager.roar}

# The commands that packs, models and animation files may run. They run as the console.
# Without "minecraft:", a name also allows a plugin's command of that name.
allowed-commands: ["minecraft:particle", "minecraft:playsound", "minecraft:stopsound", "minecraft:title"]

# The actions that those files may use, of face, launch_projectile, summon and teleport.
# "summon" allows every type, and "summon zombie" only that one. Likewise "launch_projectile snowball".
allowed-actions: [face]

# Whether a death stops what plugins and commands play on the entity, unless its priority is terminal.
stop-on-death: true

# Whether BetterModel and ModelEngine, if they are installed, put models on entities and show what Cueline plays.
model-plugins: true

# Whether to read the timing of the models in plugins/BetterModel/models too, so that they need no second copy.
load-bettermodel-folder: false

# An entity takes the first binding whose type, tag, name and item all match. Leave out those that do not matter.
# Try this one with: /cueline spawn example
bindings:
  - id: example
    type: snow_golem
    tag: cueline_example
    controller: mob
    model: example_golem
    # To have it go on where it was after an unload, a restart or a reload:
    # persist: true
    # To sense it only every 10 ticks while no player is within 48 blocks:
    # level-of-detail: {distance: 48, every: 10}
