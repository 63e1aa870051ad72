<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blindstrand</groupId>
    <artifactId>blindstrand-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>blindstrand-page</artifactId>
  <name>Blindstrand page</name>
  <description>The page that a node serves, as a jar of static files.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${project.basedir}/../api-spec/openapi.yaml</inputSpec>
              <generatorName>typescript-fetch</generatorName>
              <output>${project.build.directory}/client</output>
              <addCompileSourceRoot>false</addCompileSourceRoot>
              <skipIfSpecIsUnchanged>true</skipIfSpecIsUnchanged>
              <cleanupOutput>true</cleanupOutput>
              <!-- Otherwise the client empties a table that stands in a oneOf. -->
              <generateAliasAsModel>true</generateAliasAsModel>
              <generateApiDocumentation>false</generateApiDocumentation>
              <generateModelDocumentation>false</generateModelDocumentation>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>node</executable>
              <commandlineArgs>build-if-changed.js</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
