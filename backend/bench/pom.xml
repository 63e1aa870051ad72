<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blindstrand</groupId>
    <artifactId>blindstrand-backend</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>blindstrand-bench</artifactId>
  <name>Blindstrand benchmark</name>
  <description>The bench command, and the papers' workloads. The launcher adds this jar to the production jar, which does not hold it.</description>

  <dependencies>
    <dependency>
      <groupId>org.blindstrand</groupId>
      <artifactId>blindstrand-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>blindstrand-bench</finalName>
  </build>
</project>
