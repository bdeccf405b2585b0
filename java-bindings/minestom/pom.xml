<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cueline</groupId>
    <artifactId>cueline-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cueline-minestom</artifactId>
  <description>Cueline for Minestom servers</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.2</version>
    </dependency>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-host</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>${minestom.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.kyori</groupId>
      <artifactId>adventure-text-minimessage</artifactId>
      <version>${adventure.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${project.basedir}/../src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <minestom.dispatcher-threads>2</minestom.dispatcher-threads>
            <cueline.compatibility>${cueline.root}/tests/compatibility</cueline.compatibility>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
