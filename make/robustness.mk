.PHONY: stress stress-rust stress-java soak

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
