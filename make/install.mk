.PHONY: install install-java test-install lint-install

PREFIX ?= /usr/local
BINDIR = $(PREFIX)/bin
INCLUDEDIR = $(PREFIX)/include
LIBDIR = $(PREFIX)/lib
# Recipes read these from the environment, so that the shell takes any path as it is.
export DESTDIR BINDIR INCLUDEDIR LIBDIR

RELEASE := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
INSTALLED_LIB := "$$DESTDIR$$LIBDIR"
INSTALLED_CMAKE := $(INSTALLED_LIB)/cmake/cueline

# Each file in packaging/ is installed behind a few lines that set its variables.
install: all
	install -d "$$DESTDIR$$BINDIR" "$$DESTDIR$$INCLUDEDIR" $(INSTALLED_LIB)/pkgconfig $(INSTALLED_CMAKE)
	install -m 755 $(CARGO_OUT)/cueline "$$DESTDIR$$BINDIR"
	install -m 644 include/cueline.h include/cueline.hpp "$$DESTDIR$$INCLUDEDIR"
	install -m 644 $(STATIC_LIBRARY) $(INSTALLED_LIB)
	install -m 755 $(SHARED_LIBRARY) $(INSTALLED_LIB)/$(SONAME)
	ln -sf $(SONAME) $(INSTALLED_LIB)/$(notdir $(SHARED_LIBRARY))
	printf '%s=%s\n' includedir "$$INCLUDEDIR" libdir "$$LIBDIR" release $(RELEASE) \
		| cat - packaging/cueline.pc >$(INSTALLED_LIB)/pkgconfig/cueline.pc
	printf 'set(_cueline_%s [==[%s]==])\n' includedir "$$INCLUDEDIR" libdir "$$LIBDIR" soname $(SONAME) \
		| cat - packaging/cueline-config.cmake >$(INSTALLED_CMAKE)/cueline-config.cmake
	echo 'set(PACKAGE_VERSION $(RELEASE))' \
		| cat - packaging/cueline-config-version.cmake >$(INSTALLED_CMAKE)/cueline-config-version.cmake
	chmod 644 $(INSTALLED_LIB)/pkgconfig/cueline.pc $(INSTALLED_CMAKE)/*.cmake

install-java: natives
	$(MAVEN) install -Dmaven.test.skip -pl core,api -am
	$(if $(JAVA_25),$(ON_NEWEST_JDK) $(MAVEN) install -Dmaven.test.skip -pl minestom -am)

test-install:
	MAKE='$(MAKE)' MVN='$(MVN)' JAVA='$(JAVA)' CC='$(CC)' tests/install/run $(RELEASE)

C_FORMATTED += tests/install/cmake/slam.cpp

lint: lint-install
lint-install:
	shellcheck tests/install/run
