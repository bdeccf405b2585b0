<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cueline</groupId>
    <artifactId>cueline-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cueline-plugin-tests</artifactId>
  <description>Runs the packaged plugin on the simulated server</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-simulated-server</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- These are built first, and loaded from their jars instead of the class path. -->
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-paper</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-boss-plugin</artifactId>
      <version>${project.version}</version>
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
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <classpathDependencyExcludes>
            <exclude>dev.cueline:cueline-paper</exclude>
            <exclude>dev.cueline:cueline-host</exclude>
            <exclude>dev.cueline:cueline-core</exclude>
            <exclude>dev.cueline:cueline-boss-plugin</exclude>
          </classpathDependencyExcludes>
          <systemPropertyVariables>
            <cueline.plugin.jar>${project.basedir}/../paper/target/cueline-paper-${project.version}.jar</cueline.plugin.jar>
            <cueline.boss.jar>${project.basedir}/../examples/boss-plugin/target/cueline-boss-plugin-${project.version}.jar</cueline.boss.jar>
            <cueline.compatibility>${cueline.root}/tests/compatibility</cueline.compatibility>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
