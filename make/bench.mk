.PHONY: bench-java benchmarks-jar

ifeq ($(BENCH),quick)
JMH ?= -wi 1 -w 300ms -i 1 -r 200ms
ROUNDS ?= 1
endif

RUST_FIGURES := build/bench-rust.txt
BENCHMARKS := -Dcueline.plugin.jar=java-bindings/paper/target/cueline-paper-0.1.0.jar \
	$(if $(ROUNDS),-Dcueline.rounds=$(ROUNDS)) -jar java-bindings/benchmarks/target/benchmarks.jar

# One recipe, so that even `make -j` times one thing at a time.
bench: benchmarks-jar
	$(CARGO) test --locked --all-features --test allocation -- --nocapture --test-threads 1 >$(RUST_FIGURES)
	$(CARGO) bench --locked --no-default-features --bench engine >>$(RUST_FIGURES)
	$(RUN_JAVA) -Dcueline.rustFigures=$(RUST_FIGURES) $(BENCHMARKS) $(JMH)

# JMH takes JMH's own options, such as JMH='Turns -p baseline=LOOP_TASKS -f 3'.
bench-java: benchmarks-jar
	$(RUN_JAVA) $(BENCHMARKS) $(JMH)

benchmarks-jar: natives
	$(MAVEN) package -Dmaven.test.skip -pl benchmarks -am
