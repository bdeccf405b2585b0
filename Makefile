# make          the command line (target/release/cueline) and the libraries (build/)
# make test     the Rust, C, C++ and Java tests
# make test-browser   the HTML timeline, in Chromium; lint-browser checks its scripts
# make install  the command line, headers and libraries, under PREFIX; install-java is for the jars
# make test-install   builds C, C++, Maven and Cargo projects outside the checkout
# make signatures     records additions to the Java API
# make demo     a boss fight through the jar; FILE=model.bbmodel plays your own model
# make server   a Minestom arena with that boss, on localhost; test-client plays in it with a bot
# make plugin   the plugin for Paper, Folia and Spigot (build/Cueline.jar)
# make dist     the plugin and the jars for six platforms, in dist/; test-dist compares their traces
# make bench    the benchmarks, as one table; BENCH=quick only shows that they run
# make lint     formatters, linters and the header comparison
# make memcheck the C and C++ tests under Valgrind
# make stress   a long run of the stress and mutation tests
# make fuzz     ten minutes on each parser and on the C calls
# make soak     ten million spawns, plays and removals, with memory before and after
# make format   rewrite the sources in the project's style
# make header   regenerate include/cueline.h
# make javadoc  the reference of the Java APIs
# make clean
#
# PROFILE=dev builds without optimisation. Each file in make/ adds its language's part to these goals.

PROFILE ?= release
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CARGO_OUT := $(CARGO_TARGET_DIR)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))

IS_MACOS := $(filter Darwin,$(shell uname -s))
SHARED_LIBRARY := build/libcueline.$(if $(IS_MACOS),dylib,so)
STATIC_LIBRARY := build/libcueline.a

# The tests run again on this JVM, and only its JDK can build for Minestom. Set it empty to skip both.
JAVA_25 ?= $(firstword $(wildcard /usr/lib/jvm/*-25*/bin/java /Library/Java/JavaVirtualMachines/*25*/Contents/Home/bin/java))

.PHONY: all test demo bench lint format clean
.DELETE_ON_ERROR:

all: cli $(SHARED_LIBRARY) $(STATIC_LIBRARY)

clean:
	$(CARGO) clean
	rm -rf build dist

include make/rust.mk $(filter-out make/rust.mk,$(sort $(wildcard make/*.mk)))
