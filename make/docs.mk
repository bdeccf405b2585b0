# The manual's C and C++, and the Javadoc. tests/cli/manual says what checks each other kind of block.
.PHONY: test-manual-c javadoc lint-javadoc

# The template $(2), with the blocks of docs/developers/c-api.md in the language $(1).
fill_from_manual = awk -v language=$(1) -f tests/manual/fill.awk docs/developers/c-api.md $(2)
C_FORMATTED += tests/manual/c-api.c

# Each compiler line of these pages runs as written, and its program must reach the keyframe.
test-c: test-manual-c
test-manual-c: $(SHARED_LIBRARY) $(STATIC_LIBRARY) | build/c
	$(call fill_from_manual,c,tests/manual/c-api.c) >build/c/manual.c
	$(C_COMPILE) -c build/c/manual.c -o build/c/manual.o
	echo '// block' | $(call fill_from_manual,cpp,-) >build/slam.cpp
	$(CXX_COMPILE) -fsyntax-only build/slam.cpp
	grep -hE '^(cc|c\+\+) .*build/slam' README.md docs/developers/c-api.md >build/c/manual.sh
	while read -r line; do sh -c "$$line" | grep -E 'tick 12 +keyframe +impact' || exit; done <build/c/manual.sh

# It writes target/reports/apidocs in each module that is an API. Maven would skip one that is up to date.
JAVADOC = rm -rf java-bindings/*/target/reports/apidocs java-bindings/*/target/maven-javadoc-plugin-stale-data.txt \
	&& $(ON_NEWEST_JDK) $(MAVEN) compile javadoc:javadoc-no-fork -pl core,api$(if $(JAVA_25),$(COMMA)minestom) -am

javadoc:
	$(JAVADOC) -Dmaven.javadoc.failOnWarnings

# Doclint cannot ask for comments without asking for every tag too, so those warnings are passed over here.
lint: lint-javadoc
lint-javadoc:
	@mkdir -p build
	$(JAVADOC) -Ddoclint=all >build/javadoc.log \
		|| { grep -E 'error:|\.java:\[|Failed to' build/javadoc.log; echo 'See build/javadoc.log'; exit 1; }
	@! grep 'warning:' build/javadoc.log | grep -vE 'warning: no @(param|return|throws)'
