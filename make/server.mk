# The Minestom arena. It needs JDK 25, and the bot Node.js 22, so `make test` does not include the bot.
.PHONY: arena server test-client lint-client format-client

PORT ?= 25565
# Wandering mobs. With any, the server prints what a tick costs in place of each callback.
MOBS ?= 0
# Cueline's time is summed over the tick threads, so its share of the tick is true only with one.
TICK_THREADS ?= $(if $(filter 0,$(MOBS)),2,1)

ARENA := java-bindings/examples/arena/target
RUN_ARENA = $(or $(JAVA_25),$(JAVA)) --enable-native-access=ALL-UNNAMED -Dminestom.dispatcher-threads=$(TICK_THREADS) \
	-Dminestom.chunk-view-distance=3 -cp "$(ARENA)/classes:$$(cat $(ARENA)/classpath)" dev.cueline.arena.Arena

arena: natives
	@$(or $(JAVA_25),$(JAVA)) --version | grep -qE '^\S+ (2[5-9]|[3-9][0-9])' \
		|| { echo 'Minestom needs JDK 25. Name yours: make server JAVA_25=/path/to/bin/java'; exit 1; }
	$(ON_NEWEST_JDK) $(MAVEN) package -Dmaven.test.skip -pl examples/arena -am

server: arena
	@$(RUN_ARENA) $(PORT) $(MOBS)

tests/client/node_modules: tests/client/package-lock.json
	cd tests/client && npm ci --no-audit --no-fund
	@touch $@

test-client: cli arena tests/client/node_modules
	CUELINE=$(abspath $(CARGO_OUT))/cueline node tests/client/arena.test.js $(RUN_ARENA) 0 0

CLIENT_BIOME := cd tests/client && node_modules/.bin/biome check *.js

lint-client: tests/client/node_modules
	$(CLIENT_BIOME) --error-on-warnings

format-client: tests/client/node_modules
	$(CLIENT_BIOME) --write
