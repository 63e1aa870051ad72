<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blindstrand</groupId>
    <artifactId>blindstrand-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>blindstrand-backend</artifactId>
  <packaging>pom</packaging>
  <name>Blindstrand back end</name>
  <description>A lab's node and the command line. The app module puts them into one jar, without the benchmark.</description>

  <modules>
    <module>formats</module>
    <module>relay</module>
    <module>node</module>
    <module>cli</module>
    <module>bench</module>
    <module>app</module>
  </modules>

  <properties>
    <spring-boot.version>4.2.0</spring-boot.version>
    <!-- The embedded PostgreSQL's platform. The profiles pick the build machine's; -D builds for another. -->
    <postgres.platform>linux-amd64</postgres.platform>
    <!-- For the tests' own JVMs, and for the nodes that they start as processes. These live too briefly to gain from
         optimising the frameworks, so the directives (JEP 165) keep that compiler to gates and ciphers. The options have
         it inline less, and spare all other code the counting of its branches. -->
    <test.jvm.options>"-XX:VMOptionsFile=${maven.multiModuleProjectDirectory}/backend/test-jvm.options" "-XX:CompilerDirectivesFile=${maven.multiModuleProjectDirectory}/backend/test-jit.json"</test.jvm.options>
    <argLine>${test.jvm.options}</argLine>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-dependencies</artifactId>
        <version>${spring-boot.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-text</artifactId>
        <version>1.15.0</version>
        <scope>test</scope>
      </dependency>
      <!-- Two libraries ask for different versions, and every module should be tested with the one that ships. -->
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.21.0</version>
      </dependency>
      <dependency>
        <groupId>com.bucket4j</groupId>
        <artifactId>bucket4j_jdk17-core</artifactId>
        <version>8.21.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.openapitools</groupId>
          <artifactId>openapi-generator-maven-plugin</artifactId>
          <configuration>
            <inputSpec>${maven.multiModuleProjectDirectory}/api-spec/openapi.yaml</inputSpec>
            <generatorName>spring</generatorName>
            <modelPackage>org.blindstrand.node.api</modelPackage>
            <modelNameSuffix>Dto</modelNameSuffix>
            <skipIfSpecIsUnchanged>true</skipIfSpecIsUnchanged>
            <cleanupOutput>false</cleanupOutput>
            <!-- The engine validates terms, so every field must reach it. -->
            <schemaMappings>Terms=org.blindstrand.node.web.JsonTree</schemaMappings>
            <configOptions>
              <useTags>true</useTags>
              <useResponseEntity>false</useResponseEntity>
              <useSpringBoot4>true</useSpringBoot4>
              <useJackson3>true</useJackson3>
              <openApiNullable>false</openApiNullable>
              <containerDefaultToNull>true</containerDefaultToNull>
              <!-- A filter handles Idempotency-Key, so no route takes it as an argument. -->
              <implicitHeaders>true</implicitHeaders>
              <documentationProvider>none</documentationProvider>
              <annotationLibrary>none</annotationLibrary>
              <hideGenerationTimestamp>true</hideGenerationTimestamp>
            </configOptions>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>linux-arm64v8</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <postgres.platform>linux-arm64v8</postgres.platform>
      </properties>
    </profile>
    <profile>
      <id>darwin-amd64</id>
      <activation>
        <os>
          <name>mac os x</name>
          <arch>x86_64</arch>
        </os>
      </activation>
      <properties>
        <postgres.platform>darwin-amd64</postgres.platform>
      </properties>
    </profile>
    <profile>
      <id>darwin-arm64v8</id>
      <activation>
        <os>
          <name>mac os x</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <postgres.platform>darwin-arm64v8</postgres.platform>
      </properties>
    </profile>
  </profiles>
</project>
