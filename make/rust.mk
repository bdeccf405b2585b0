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
	@for library in $(notdir $(SHARED_LIBRARY) $(STATIC_LIBRARY)); do \
		cmp -s $(CARGO_OUT)/$$library build/$$library || install -m 644 $(CARGO_OUT)/$$library build/ || exit; \
	done
	@ln -sf $(notdir $(SHARED_LIBRARY)) build/$(SONAME)

# Cargo knows whether these are out of date. What depends on them is remade only if they changed.
$(SHARED_LIBRARY) $(STATIC_LIBRARY): libraries ;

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
