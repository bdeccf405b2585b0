bindings:
  - {tag: boss, controller: ogre_ai, model: ogre, persist: true}
  - {tag: minion, controller: ogre_ai, model: ogre, persist: false}
