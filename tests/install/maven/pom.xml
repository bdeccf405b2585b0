<?xml version="1.0" encoding="UTF-8"?>
<!-- Someone else's project. Its sources are copies of the demo and of the example plugin. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-core</artifactId>
      <version>${cueline.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-api</artifactId>
      <version>${cueline.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- In place of Paper's or Spigot's API. -->
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-server-api</artifactId>
      <version>${cueline.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
    </plugins>
  </build>
</project>
