<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blindstrand</groupId>
    <artifactId>blindstrand-backend</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>blindstrand-cli</artifactId>
  <name>Blindstrand command line</name>
  <description>The commands, and their client for the REST API.</description>

  <dependencies>
    <dependency>
      <groupId>org.blindstrand</groupId>
      <artifactId>blindstrand-node</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <executions>
          <!-- The client shares the node's models. -->
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <library>spring-http-interface</library>
              <apiPackage>org.blindstrand.cli.api</apiPackage>
              <generateModels>false</generateModels>
              <generateSupportingFiles>false</generateSupportingFiles>
              <configOptions>
                <useBeanValidation>false</useBeanValidation>
              </configOptions>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
