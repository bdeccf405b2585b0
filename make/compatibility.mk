# The promises of docs/reference/compatibility.md. The Rust and Java tests check the files and the Java API.
.PHONY: test-abi signatures lint-abi

FIRST_ABI := tests/compatibility/abi-1

# The host includes the frozen header that lies beside it.
build/c/abi-1: $(FIRST_ABI)/host.c $(FIRST_ABI)/cueline.h $(SHARED_LIBRARY) | build/c
	$(C_COMPILE) $< $(LINK_SHARED) -o $@

test: test-abi
test-abi: build/c/abi-1
	tests/compatibility/compare-headers $(FIRST_ABI)/cueline.h include/cueline.h
	$< >$<.trace
	diff -u $(FIRST_ABI)/host.trace $<.trace

signatures: natives
	$(MAVEN) verify -pl plugin-tests -am -Dtest='CompatibilityTest#theJavaApi*' \
		-Dsurefire.failIfNoSpecifiedTests=false -Dcueline.recordSignatures=true

C_FORMATTED += $(FIRST_ABI)/host.c

lint: lint-abi
lint-abi:
	shellcheck tests/compatibility/compare-headers
