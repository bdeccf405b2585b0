.PHONY: bench-java benchmarks-jar

BENCH_FIGURES := build/bench-figures.txt
BENCH_JAR := java-bindings/benchmarks/target/benchmarks.jar
# The native workloads that the table shows. The others are for comparing two versions of the engine.
BENCH_NATIVE := player player_two_threads mob mob_million load_200 load_2000

# Each program appends lines of `name ... figure unit`, and the table names the figures that it shows.
# One recipe, so that even `make -j` times one thing at a time.
bench: benchmarks-jar
	$(CARGO) test --locked --all-features --test allocation -- --nocapture --test-threads 1 >$(BENCH_FIGURES)
	$(CARGO) bench --locked --no-default-features --bench engine -- $(BENCH_NATIVE) >>$(BENCH_FIGURES)
	$(RUN_JAVA) -jar $(BENCH_JAR) >>$(BENCH_FIGURES)
	@$(JAVA) -cp $(BENCH_JAR) dev.cueline.benchmarks.Table $(BENCH_FIGURES)

# Prints the Java figures alone. COMPARISONS='LOOPS CALLS' picks some.
bench-java: benchmarks-jar
	$(RUN_JAVA) -jar $(BENCH_JAR) $(COMPARISONS)

benchmarks-jar: natives
	$(MAVEN) package -Dmaven.test.skip -pl benchmarks -am
