# The jars with a native library for every platform. docs/reference/platforms.md lists the tools that this needs.
.PHONY: dist test-dist

# By the folder in which dev.cueline.Platform looks.
DIST_PLATFORMS := linux-x86_64 linux-aarch64 linux-musl-x86_64 windows-x86_64 macos-aarch64 macos-x86_64
TARGET_linux-x86_64 := x86_64-unknown-linux-gnu
TARGET_linux-aarch64 := aarch64-unknown-linux-gnu
TARGET_linux-musl-x86_64 := x86_64-unknown-linux-musl
TARGET_windows-x86_64 := x86_64-pc-windows-gnu
TARGET_macos-aarch64 := aarch64-apple-darwin
TARGET_macos-x86_64 := x86_64-apple-darwin
OLDEST_GLIBC := 2.17

# In a recipe, for the platform `$*`.
on = $(findstring $(1),$(TARGET_$*))
DIST_LIBRARY = $(if $(call on,windows),cueline.dll,libcueline.$(if $(call on,apple),dylib,so))
# Where the target's standard library is not installed, Cargo builds it from rust-src.
LACKS_STD = $(if $(wildcard $(shell rustc --print target-libdir --target $(TARGET_$*))/libstd-*),,yes)

.PHONY: $(DIST_PLATFORMS:%=native-%)
$(DIST_PLATFORMS:%=native-%): native-%:
	$(if $(LACKS_STD),RUSTC_BOOTSTRAP=1) $(if $(call on,musl),RUSTFLAGS='-C target-feature=-crt-static') \
		$(if $(call on,windows),$(CARGO),cargo-zigbuild) rustc --locked --release --lib --crate-type cdylib \
		--no-default-features --features ffi,jni --target-dir $(CARGO_TARGET_DIR)/dist \
		--target $(TARGET_$*)$(if $(call on,linux-gnu),.$(OLDEST_GLIBC)) $(if $(LACKS_STD),-Zbuild-std=std$(COMMA)panic_unwind) \
		$(if $(call on,apple),-- -C link-arg=-Wl$(COMMA)-install_name$(COMMA)@rpath/libcueline.dylib)
	@mkdir -p dist/natives/$*
	cp $(CARGO_TARGET_DIR)/dist/$(TARGET_$*)/release/$(DIST_LIBRARY) dist/natives/$*/
COMMA := ,

# Maven never takes a resource out of a build, so core starts afresh on both sides of this one.
dist: $(DIST_PLATFORMS:%=native-%)
	rm -rf java-bindings/core/target
	$(MAVEN) package -Dmaven.test.skip -Dcueline.natives="$$PWD/dist/natives" -pl paper -am
	cp java-bindings/paper/target/cueline-paper-$(RELEASE).jar dist/Cueline.jar
	cp $(CORE_JAR) java-bindings/api/target/cueline-api-$(RELEASE).jar include/cueline.h include/cueline.hpp dist/
	rm -rf java-bindings/core/target

test-dist: dist
	JAVA='$(JAVA)' CC='$(CC)' tests/platforms/run $(RELEASE) $(OLDEST_GLIBC)

C_FORMATTED += tests/platforms/process_prng.c

.PHONY: lint-dist
lint: lint-dist
lint-dist:
	shellcheck tests/platforms/run
