<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blindstrand</groupId>
    <artifactId>blindstrand-backend</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>blindstrand-app</artifactId>
  <name>Blindstrand jar</name>
  <description>The one jar, backend/target/blindstrand.jar, and the tests that run it.</description>

  <dependencies>
    <dependency>
      <groupId>org.blindstrand</groupId>
      <artifactId>blindstrand-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.blindstrand</groupId>
      <artifactId>blindstrand-bench</artifactId>
      <version>${project.version}</version>
    </dependency>

    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-test</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testcontainers</groupId>
      <artifactId>testcontainers-postgresql</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openapitools.openapidiff</groupId>
      <artifactId>openapi-diff-core</artifactId>
      <version>2.1.7</version>
      <scope>test</scope>
      <exclusions>
        <!-- The nodes that tests start in their own process must log as the jar does. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>jcl-over-slf4j</artifactId>
        </exclusion>
        <!-- It reads Swagger 2. -->
        <exclusion>
          <groupId>io.swagger.parser.v3</groupId>
          <artifactId>swagger-parser-v2-converter</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>blindstrand</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- An older Java must be able to load the entry point, which names the Java that is needed. -->
          <execution>
            <id>default-compile</id>
            <configuration>
              <release>17</release>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
        <version>${spring-boot.version}</version>
        <configuration>
          <mainClass>org.blindstrand.app.Main</mainClass>
          <outputDirectory>${project.basedir}/../target</outputDirectory>
          <attach>false</attach>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>repackage</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <!-- Zstandard files are read by a native library. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- These tests spend much of their time waiting for time-outs. -->
          <forkCount>2</forkCount>
          <excludes>
            <exclude>**/containers/*</exclude>
            <exclude>**/release/*</exclude>
          </excludes>
          <systemPropertyVariables>
            <blindstrand.jar>${project.basedir}/../target/blindstrand.jar</blindstrand.jar>
            <test.jvm.options>${test.jvm.options}</test.jvm.options>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A build that compiles no tests has no such jar to depend on. -->
    <profile>
      <id>node-test-helpers</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.blindstrand</groupId>
          <artifactId>blindstrand-node</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
    <!-- What needs a container engine. `./blindstrand test containers` builds the image and turns it on. -->
    <profile>
      <id>containers</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <skipTests>false</skipTests>
              <forkCount>1</forkCount>
              <failIfNoTests>true</failIfNoTests>
              <includes>
                <include>**/containers/*IT.java</include>
              </includes>
              <excludes combine.self="override"/>
              <systemPropertyVariables>
                <test.image>blindstrand:test</test.image>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- What needs the last release. `./blindstrand test release` builds that and turns this on. -->
    <profile>
      <id>last-release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <skipTests>false</skipTests>
              <!-- The tests share their nodes. -->
              <forkCount>1</forkCount>
              <failIfNoTests>true</failIfNoTests>
              <includes>
                <include>**/release/*IT.java</include>
              </includes>
              <excludes combine.self="override"/>
              <systemPropertyVariables>
                <last-release.folder>${last-release.folder}</last-release.folder>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
