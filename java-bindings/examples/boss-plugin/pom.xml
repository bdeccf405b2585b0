<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cueline</groupId>
    <artifactId>cueline-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>cueline-boss-plugin</artifactId>
  <description>An example of a plugin that uses the API</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cueline</groupId>
      <artifactId>cueline-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>${server.api.group}</groupId>
      <artifactId>${server.api.artifact}</artifactId>
      <version>${server.api.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
