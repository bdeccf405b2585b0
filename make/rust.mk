.PHONY: cli libraries test-rust lint-rust format-rust

# The 1 is CUE_ABI_VERSION.
ifdef IS_MACOS
SONAME := libcueline.1.dylib
SONAME_FLAG := -Wl,-install_name,@rpath/$(SONAME)
else
SONAME := libcueline.so.1
SONAME_FLAG := -Wl,-soname,$(SONAME)
endif

cli:
	$(CARGO) build --locked --profile $(PROFILE)

# One shared library serves C hosts and the jar. It leaves out the command line's dependencies.
libraries:
	$(CARGO) rustc --locked --profile $(PROFILE) --lib --crate-type cdylib,staticlib \
		--no-default-features --features ffi,jni -- -C link-arg=$(SONAME_FLAG)
	@mkdir -p build
	@cmp -s $(CARGO_OUT)/$(notdir $(SHARED_LIBRARY)) $(SHARED_LIBRARY) \
		|| install -m 644 $(CARGO_OUT)/$(notdir $(SHARED_LIBRARY)) build/
	@ln -sf $(notdir $(SHARED_LIBRARY)) build/$(SONAME)

# Cargo knows whether it is out of date. What depends on it is remade only if it changed.
$(SHARED_LIBRARY): libraries ;

# Cargo's archive exports all of Rust's standard library, which would clash with another library written in Rust.
$(STATIC_LIBRARY): $(SHARED_LIBRARY)
ifdef IS_MACOS
	install -m 644 $(CARGO_OUT)/libcueline.a $@
else
	$(LD) -r --gc-sections --force-group-allocation -o build/cueline.o $(CARGO_OUT)/libcueline.a \
		$$(nm -D --defined-only $< | awk '$$3 ~ /^cue_/ {print "-u", $$3}')
	objcopy --wildcard --keep-global-symbol='cue_*' --remove-section='.llvm*' build/cueline.o
	rm -f $@ && $(AR) rcs $@ build/cueline.o && rm build/cueline.o
endif

test: test-rust
test-rust:
	$(CARGO) test --locked --all-features

lint: lint-rust
lint-rust:
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --lib --no-deps --all-features

format: format-rust
format-rust:
	$(CARGO) fmt
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml
