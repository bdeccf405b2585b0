.PHONY: header build/cueline.h test-c test-c-exports memcheck lint-c format-c

C_WARNINGS := -Wall -Wextra -Wpedantic -Werror
C_COMPILE = $(CC) -std=c11 $(C_WARNINGS) -g -Iinclude -pthread $(CFLAGS)
CXX_COMPILE = $(CXX) -std=c++17 $(C_WARNINGS) -g -Iinclude -pthread $(CXXFLAGS)
LINK_SHARED = -Lbuild -lcueline -lm -Wl,-rpath,$(abspath build)
LINK_STATIC = $(STATIC_LIBRARY) -lm -ldl

C_TEST_SOURCES := $(wildcard tests/c/*.c)
C_HEADERS := $(wildcard include/* tests/c/*.h)
C_FORMATTED := include/cueline.hpp $(wildcard tests/c/* tests/calls/* examples/c/*.c)
C_HOSTS := $(addprefix build/c/,tests-shared tests-static wrapper-shared wrapper-static example)

build/c/tests-shared: $(C_TEST_SOURCES) $(C_HEADERS) $(SHARED_LIBRARY) | build/c
	$(C_COMPILE) $(C_TEST_SOURCES) $(LINK_SHARED) -o $@
build/c/tests-static: $(C_TEST_SOURCES) $(C_HEADERS) $(STATIC_LIBRARY) | build/c
	$(C_COMPILE) $(C_TEST_SOURCES) $(LINK_STATIC) -o $@
build/c/wrapper-shared: tests/c/wrapper.cpp $(C_HEADERS) $(SHARED_LIBRARY) | build/c
	$(CXX_COMPILE) $< $(LINK_SHARED) -o $@
build/c/wrapper-static: tests/c/wrapper.cpp $(C_HEADERS) $(STATIC_LIBRARY) | build/c
	$(CXX_COMPILE) $< $(LINK_STATIC) -o $@
build/c/example: examples/c/slam.c $(C_HEADERS) $(SHARED_LIBRARY) | build/c
	$(C_COMPILE) $< $(LINK_SHARED) -o $@
build/c/calls: $(wildcard tests/calls/*) $(C_HEADERS) $(SHARED_LIBRARY) | build/c
	$(C_COMPILE) tests/calls/*.c $(LINK_SHARED) -o $@
build/c:
	mkdir -p $@

test: test-c
test-c: $(C_HOSTS) build/c/calls $(if $(IS_MACOS),,test-c-exports)
	for host in $(C_HOSTS); do $$host || exit; done
	build/c/calls >build/c/calls.trace

# The libraries export what the header declares, the shared one the JNI methods too, and the C tests call all of the first.
test-c-exports: build/c/tests-shared $(STATIC_LIBRARY)
	sed -n 's/^[a-z].*[ *]\(cue_[a-z_]*\)(.*[,;]$$/\1/p' include/cueline.h | sort >build/c/declared
	nm -D --defined-only $(SHARED_LIBRARY) | awk '$$3 !~ /^(Java|JNI)_/ {print $$3}' | sort | diff build/c/declared -
	nm -g --defined-only $(STATIC_LIBRARY) | awk 'NF == 3 {print $$3}' | sort | diff build/c/declared -
	nm -D --undefined-only $< | awk '$$2 ~ /^cue_/ {print $$2}' | sort | diff build/c/declared -

# The parsed presets and the table of action lines last as long as the process. Valgrind calls a hash
# table "possibly lost", since its owner points into the middle of it.
VALGRIND := valgrind -q --error-exitcode=1 --leak-check=full \
	--show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect

memcheck: build/c/tests-shared build/c/wrapper-shared build/c/calls
	for host in $^; do $(VALGRIND) $$host >/dev/null || exit; done

# build.rs writes the header into its OUT_DIR, which Cargo's messages name.
build/cueline.h: | build/c
	$(CARGO) check --locked --lib --all-features \
		--message-format=json-render-diagnostics >build/c/cargo.json
	cp "$$(sed -n 's/.*"out_dir":"\([^"]*[/\\]cueline-[0-9a-f]*[/\\]*out\)".*/\1/p' build/c/cargo.json)/cueline.h" $@

header: build/cueline.h
	cp $< include/cueline.h

lint: lint-c
lint-c: build/cueline.h
	diff -u include/cueline.h $< || { echo 'include/cueline.h is out of date: run `make header`'; exit 1; }
	clang-format --dry-run --Werror $(C_FORMATTED)

format: format-c
format-c:
	clang-format -i $(C_FORMATTED)
