sounds:
  mob.ogre.roar: entity.ravager.roar
  random.pop: none
particles:
  ogre:sparks: crit
