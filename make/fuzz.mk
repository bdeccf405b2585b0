# Needs a nightly Rust and `cargo install --locked cargo-fuzz`. `make -j2 fuzz` runs two targets at a time, and
# `make fuzz-molang` only that one. A finding is left in build/fuzz/findings.
# With FUZZ_INPUTS=1000000 a target runs for that many inputs, however long they take.
FUZZ_TARGETS := $(basename $(notdir $(wildcard fuzz/fuzz_targets/*.rs)))
FUZZ_SECONDS ?= 600
FUZZ_DURATION = $(if $(FUZZ_INPUTS),-runs=$(FUZZ_INPUTS),-max_total_time=$(FUZZ_SECONDS))
FUZZ_FLAGS = -max_len=16384 -dict=build/fuzz/dictionary
FUZZ := $(CARGO) +nightly fuzz
FUZZ_BUILD := --codegen-units 16 --target-dir $(abspath $(CARGO_TARGET_DIR))/fuzz

.PHONY: fuzz fuzzers lint-fuzz $(FUZZ_TARGETS:%=fuzz-%)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

fuzzers:
	fuzz/seed build/fuzz
	$(FUZZ) build $(FUZZ_BUILD)

# A call takes about ten bytes, and none of them is a word. Each input reaches thousands of branches, and libFuzzer's
# default records of how rare each one is, how often it ran and which input is shortest would cost more than the calls.
fuzz-c_calls: FUZZ_FLAGS = -max_len=64 -entropic=0 -use_counters=0 -reduce_inputs=0 -print_funcs=0

# Leaks are sought once, at the end. The shared caches would set off a slow search after most inputs.
$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p build/fuzz/findings
	$(FUZZ) run $(FUZZ_BUILD) $* build/fuzz/$* -- $(FUZZ_DURATION) $(FUZZ_FLAGS) -timeout=30 -detect_leaks=0 \
		-artifact_prefix=build/fuzz/findings/$*- 2>build/fuzz/$*.log \
		|| { tail -n 60 build/fuzz/$*.log; exit 1; }
	@sed -n 's/^Done /$*: /p' build/fuzz/$*.log

lint: lint-fuzz
lint-fuzz:
	shellcheck fuzz/seed
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	$(CARGO) clippy --locked --manifest-path fuzz/Cargo.toml --target-dir $(CARGO_TARGET_DIR) -- -D warnings
