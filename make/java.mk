.PHONY: natives jar plugin test-java demo-java lint-java format-java

MVN ?= mvn
JAVA ?= $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java
# Unlike -q, this keeps the warnings that fail a compilation.
MAVEN := $(MVN) -B -Dorg.slf4j.simpleLogger.defaultLogLevel=warn -f java-bindings/pom.xml
RUN_JAVA := $(JAVA) --enable-native-access=ALL-UNNAMED
CORE_JAR := java-bindings/core/target/cueline-core-0.1.0.jar

ON_NEWEST_JDK = $(if $(JAVA_25),JAVA_HOME="$(JAVA_25:%/bin/java=%)")

# The folder in which dev.cueline.Platform looks.
JAR_SYSTEM := $(if $(IS_MACOS),macos,linux$(if $(findstring musl,$(shell ldd /bin/sh 2>&1)),-musl))
JAR_PLATFORM := $(JAR_SYSTEM)-$(patsubst arm64,aarch64,$(shell uname -m))

natives: $(SHARED_LIBRARY)
	@mkdir -p build/natives/$(JAR_PLATFORM)
	@cp -p $(SHARED_LIBRARY) build/natives/$(JAR_PLATFORM)/

jar: natives
	$(MAVEN) package -Dmaven.test.skip -pl core -am

plugin: natives
	$(MAVEN) package -Dmaven.test.skip -pl paper -am
	@cp java-bindings/paper/target/cueline-paper-*.jar build/Cueline.jar

# -Xcheck:jni only prints its warnings, and Surefire files what the JVM itself prints as a dump stream.
JNI_WARNINGS := find java-bindings -name '*.dumpstream'

test: test-java
test-java: natives
	@$(JNI_WARNINGS) -delete
	$(MAVEN) verify
	$(if $(JAVA_25),$(ON_NEWEST_JDK) $(MAVEN) verify)
	@! $(JNI_WARNINGS) -exec grep -iE 'WARNING.*(JNI|native method)' {} + | grep .

demo: demo-java
demo-java: natives
	$(MAVEN) package -Dmaven.test.skip -pl examples/demo -am
	@$(RUN_JAVA) -cp $(CORE_JAR):java-bindings/examples/demo/target/classes dev.cueline.demo.Demo \
		$(if $(FILE),--model "$$FILE",examples/boss-fight/animations/colossus.bbmodel examples/demo)

# That module exists only with the property. Formatting it needs no jar of Paper's, so Maven is kept from looking for one.
MOCKBUKKIT_SOURCES = --offline -pl mockbukkit-tests -Dpaper.api=1.21.11-R0.1-SNAPSHOT

# Error Prone and NullAway run in every compilation.
lint: lint-java
lint-java:
	$(ON_NEWEST_JDK) $(MAVEN) spotless:check
	$(ON_NEWEST_JDK) $(MAVEN) spotless:check $(MOCKBUKKIT_SOURCES)

format: format-java
format-java:
	$(ON_NEWEST_JDK) $(MAVEN) spotless:apply
	$(ON_NEWEST_JDK) $(MAVEN) spotless:apply $(MOCKBUKKIT_SOURCES)

.PHONY: clean-java
clean: clean-java
clean-java:
	find java-bindings -type d -name target -prune -exec rm -rf {} +
