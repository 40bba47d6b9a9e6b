<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cub3d</groupId>
    <artifactId>cub3d</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>cub-format</artifactId>
  <name>cub-format</name>
  <description>Parser, validator and writer for the .cub scene format.</description>

  <properties>
    <!-- The limits in docs/format.md are promised for this heap. The optimising compiler would take more processor
         time from these short tests than it saves. -->
    <argLine>-Xmx512m -XX:TieredStopAtLevel=1</argLine>
    <forkCount>2</forkCount>
  </properties>

</project>
