<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cueline</groupId>
    <artifactId>cueline-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>cueline-core</artifactId>
  <description>The engine for any JVM host, with its native library</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>${cueline.natives}</directory>
        <targetPath>dev/cueline/natives</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.cueline</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
