<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cueline</groupId>
    <artifactId>cueline-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cueline-minestom-benchmarks</artifactId>
  <description>What Cueline adds to the tick of a Minestom server</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-arena</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-benchmarks</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>build-classpath</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
