<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.cueline</groupId>
  <artifactId>cueline-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Cueline</name>
  <description>The animation timing engine for Minecraft servers</description>

  <licenses>
    <license><name>MIT OR Apache-2.0</name></license>
  </licenses>

  <modules>
    <module>core</module>
    <module>server-api</module>
    <module>api</module>
    <module>host</module>
    <module>paper</module>
    <module>examples/boss-plugin</module>
    <module>examples/demo</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <!-- The modules that are an API turn it on. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <doclint>all,-missing</doclint>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- The root of the repository. -->
    <cueline.root>${maven.multiModuleProjectDirectory}/..</cueline.root>
    <!-- One folder per platform, such as linux-x86_64, each with its native library. -->
    <cueline.natives>${cueline.root}/build/natives</cueline.natives>
    <adventure.version>4.26.1</adventure.version>
    <minestom.version>2026.05.11-1.21.11</minestom.version>
    <server.api.group>dev.cueline</server.api.group>
    <server.api.artifact>cueline-server-api</server.api.artifact>
    <server.api.version>${project.version}</server.api.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.cueline</groupId>
        <artifactId>cueline-core</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>-Xlint:all,-processing,-try</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
            <!-- Enum ordinals are the frozen codes that the native library uses. -->
            <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.cueline -Xep:EnumOrdinal:OFF</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.13.2</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <argLine>-Xcheck:jni --enable-native-access=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <cueline.docs>${cueline.root}/docs</cueline.docs>
            <cueline.examples>${cueline.root}/examples</cueline.examples>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <quiet>true</quiet>
          <detectOfflineLinks>false</detectOfflineLinks>
          <excludePackageNames>dev.cueline.api.internal</excludePackageNames>
          <!-- `make lint-javadoc` reads the warnings, so it needs all of them, in English. -->
          <additionalOptions>-Xmaxwarns 100000</additionalOptions>
          <additionalJOption>-J-Duser.language=en</additionalJOption>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.89.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>simulated-server</id>
      <activation>
        <property><name>!paper.api</name></property>
      </activation>
      <modules>
        <module>simulated-server</module>
        <module>plugin-tests</module>
        <module>benchmarks</module>
      </modules>
    </profile>
    <!-- BetterModel's jars are compiled for Java 21. -->
    <profile>
      <id>bettermodel</id>
      <activation>
        <jdk>[21,)</jdk>
        <property><name>!paper.api</name></property>
      </activation>
      <modules>
        <module>bettermodel-tests</module>
      </modules>
    </profile>
    <profile>
      <id>minestom</id>
      <activation><jdk>[25,)</jdk></activation>
      <modules>
        <module>minestom</module>
        <module>examples/arena</module>
        <module>minestom-benchmarks</module>
      </modules>
    </profile>
    <!-- -Dpaper.api=1.21.4-R0.1-SNAPSHOT compiles against Paper's own jar, with a JDK that can read it. -->
    <profile>
      <id>paper-api</id>
      <activation>
        <property><name>paper.api</name></property>
      </activation>
      <modules>
        <module>mockbukkit-tests</module>
      </modules>
      <properties>
        <server.api.group>io.papermc.paper</server.api.group>
        <server.api.artifact>paper-api</server.api.artifact>
        <server.api.version>${paper.api}</server.api.version>
        <!-- Paper deprecates some members that Spigot has no substitute for. -->
        <maven.compiler.failOnWarning>false</maven.compiler.failOnWarning>
      </properties>
      <repositories>
        <repository>
          <id>papermc</id>
          <url>https://repo.papermc.io/repository/maven-public/</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
