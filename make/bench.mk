.PHONY: bench-java bench-paper bench-folia bench-minestom bench-crowd benchmarks-jar minestom-benchmarks

BENCH_FIGURES := build/bench-figures.txt
BENCH_JAR := java-bindings/benchmarks/target/benchmarks.jar
MINESTOM_BENCH := java-bindings/minestom-benchmarks/target
# The native workloads that the table shows. The others are for comparing two versions of the engine.
BENCH_NATIVE := player player_two_threads mob mob_million load_200 load_2000 load_2000_unknown_ids \
	unasked_bones no_bones load_200_bones load_2000_bones

ENTITIES ?= 10000
WAYS ?= entity_tasks global_tasks play mob

# A heap of fixed size keeps page faults and most collections out of the turns.
BENCH_HEAP := -Xms2g -Xmx2g -XX:+AlwaysPreTouch
# With no player there is nobody to see an entity, so a spawn need not visit the entities of the chunks around it.
RUN_ON_MINESTOM = $(or $(JAVA_25),$(JAVA)) --enable-native-access=ALL-UNNAMED $(BENCH_HEAP) -Dminestom.dispatcher-threads=1 \
	-Dminestom.entity-view-distance=0 -cp "$(MINESTOM_BENCH)/classes:$$(cat $(MINESTOM_BENCH)/classpath)"
BENCH_MARKERS = $(RUN_ON_MINESTOM) dev.cueline.benchmarks.minestom.Markers
BENCH_CROWD = $(RUN_ON_MINESTOM) dev.cueline.benchmarks.minestom.Wanderers
BENCH_PLUGIN = $(RUN_JAVA) $(BENCH_HEAP) -cp $(BENCH_JAR) dev.cueline.benchmarks.plugin.PluginLoops \
	java-bindings/paper/target/cueline-paper-*.jar build/bench-plugins

# Each program appends lines of `name ... figure unit`, and the table names the figures that it shows.
# One recipe, so that even `make -j` times one thing at a time.
bench: $(if $(JAVA_25),minestom-benchmarks) benchmarks-jar
	$(CARGO) test --locked --all-features --test allocation -- --nocapture --test-threads 1 >$(BENCH_FIGURES)
	$(CARGO) bench --locked --no-default-features --bench engine -- $(BENCH_NATIVE) >>$(BENCH_FIGURES)
	$(RUN_JAVA) -jar $(BENCH_JAR) >>$(BENCH_FIGURES)
	$(BENCH_PLUGIN) paper >>$(BENCH_FIGURES)
	$(BENCH_PLUGIN) folia >>$(BENCH_FIGURES)
ifneq ($(JAVA_25),)
	@$(BENCH_MARKERS) 10000 entity_tasks global_tasks play mob >>$(BENCH_FIGURES)
	@$(BENCH_MARKERS) 100000 play >>$(BENCH_FIGURES)
	@$(BENCH_CROWD) >>$(BENCH_FIGURES)
else
	@echo 'The Minestom rows are skipped: they need JDK 25. Name yours: make bench JAVA_25=/path/to/bin/java'
endif
	@$(JAVA) -cp $(BENCH_JAR) dev.cueline.benchmarks.Table $(BENCH_FIGURES) $(if $(JAVA_25),,--without-minestom)

# Each of these prints its figures alone. COMPARISONS='LOOPS CALLS' and WAYS='play mob' pick some.
bench-java: benchmarks-jar
	$(RUN_JAVA) -jar $(BENCH_JAR) $(COMPARISONS)

bench-paper: benchmarks-jar
	@$(BENCH_PLUGIN) paper

bench-folia: benchmarks-jar
	@$(BENCH_PLUGIN) folia

bench-minestom: minestom-benchmarks
	@$(BENCH_MARKERS) $(ENTITIES) $(WAYS)

bench-crowd: minestom-benchmarks
	@$(BENCH_CROWD)

# Both builds write the same folders, so they must not run at once.
benchmarks-jar: natives | $(if $(and $(JAVA_25),$(filter bench,$(MAKECMDGOALS))),minestom-benchmarks)
	$(MAVEN) package -Dmaven.test.skip -pl benchmarks,paper -am

minestom-benchmarks: natives
	$(ON_NEWEST_JDK) $(MAVEN) package -Dmaven.test.skip -pl minestom-benchmarks -am
