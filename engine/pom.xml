<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blindstrand</groupId>
    <artifactId>blindstrand-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>blindstrand-engine</artifactId>
  <name>Blindstrand engine</name>
  <description>Streamed garbled circuits for comparing sequences over a byte channel.</description>

  <properties>
    <!-- The tests fill the cores, and curve arithmetic makes much short-lived garbage. -->
    <argLine>-XX:+UseSerialGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <version>${bouncycastle.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Tests use JDK modules that the library does not need. -->
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Holds the library's API to the last release's. `./blindstrand test release` builds that and turns this on. -->
    <profile>
      <id>last-release</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <oldVersion>
                <file>
                  <path>${last-release.folder}/engine.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <includes>
                  <include>org.blindstrand.engine</include>
                  <include>org.blindstrand.engine.library</include>
                </includes>
                <!-- These breaks are intended, and CHANGELOG.md gives their upgrade step. -->
                <excludes>
                  <exclude>org.blindstrand.engine.Suite</exclude>
                  <exclude>org.blindstrand.engine.Plan#of(org.blindstrand.engine.Terms,org.blindstrand.engine.Suite,int[],int[])</exclude>
                  <exclude>org.blindstrand.engine.Plan#suite()</exclude>
                  <exclude>org.blindstrand.engine.Party#PROTOCOL_VERSION</exclude>
                </excludes>
                <!-- The other packages are not exported. -->
                <includeExclusively>true</includeExclusively>
                <!-- Classes that are not exported may have moved since. -->
                <ignoreMissingClassesByRegularExpressions>
                  <ignoreMissingClassesByRegularExpression>org\.blindstrand\.engine\.(?!library\.)[a-z]+\..*</ignoreMissingClassesByRegularExpression>
                </ignoreMissingClassesByRegularExpressions>
                <onlyModified>true</onlyModified>
                <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
