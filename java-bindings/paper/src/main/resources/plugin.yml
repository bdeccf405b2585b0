name: Cueline
version: '${project.version}'
description: Decides when things happen in an animation
main: dev.cueline.plugin.CuelinePlugin
api-version: '1.21.4'
folia-supported: true
softdepend: [BetterModel, ModelEngine]
commands:
  cueline:
    description: Plays, inspects and reloads animations
    # Any one of these lists the command to a player.
    permission: cueline.command.play;cueline.command.stop;cueline.command.state;cueline.command.set;cueline.command.attach;cueline.command.detach;cueline.command.spawn;cueline.command.bind;cueline.command.unbind;cueline.command.list;cueline.command.inspect;cueline.command.record;cueline.command.show;cueline.command.reload;cueline.command.stats;cueline.command.selftest
permissions:
  cueline.command:
    description: Every subcommand of /cueline
    default: op
    children:
      cueline.command.play: true
      cueline.command.stop: true
      cueline.command.state: true
      cueline.command.set: true
      cueline.command.attach: true
      cueline.command.detach: true
      cueline.command.spawn: true
      cueline.command.bind: true
      cueline.command.unbind: true
      cueline.command.list: true
      cueline.command.inspect: true
      cueline.command.record: true
      cueline.command.show: true
      cueline.command.reload: true
      cueline.command.stats: true
      cueline.command.selftest: true
