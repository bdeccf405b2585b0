.PHONY: stress stress-rust stress-java soak test-capped

STRESS_OPERATIONS ?= 5000000
MUTANTS ?= 2000
SOAK_LIVES ?= 10000000

ROBUSTNESS_TESTS = $(CARGO) test --locked --profile $(PROFILE) --all-features --test robustness -- --nocapture

stress: stress-rust stress-java

stress-rust:
	CUELINE_STRESS_OPERATIONS=$(STRESS_OPERATIONS) CUELINE_MUTANTS=$(MUTANTS) $(ROBUSTNESS_TESTS) stress:: mutations::

stress-java: natives
	$(MAVEN) test -pl core -Dtest=StressTest -Dcueline.stress.operations=$(STRESS_OPERATIONS)

soak:
	CUELINE_SOAK_LIVES=$(SOAK_LIVES) $(ROBUSTNESS_TESTS) soak::

# The tests of the limits once more, in a process that the system lets have 256 MiB.
test: $(if $(IS_MACOS),,test-capped)
test-capped:
	$(CARGO) test --locked --all-features --config 'target."cfg(all())".runner="prlimit --data=268435456"' \
		--test api --test robustness -- --test-threads 1 limits:: refusals::
