<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cueline</groupId>
    <artifactId>cueline-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>cueline-demo</artifactId>
  <description>A boss fight on two owner threads</description>

  <dependencies>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-core</artifactId>
    </dependency>
  </dependencies>
</project>
