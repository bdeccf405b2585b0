name: CuelineBoss
version: '1'
main: dev.cueline.examples.boss.BossPlugin
api-version: '1.21'
folia-supported: true
depend: [Cueline]
