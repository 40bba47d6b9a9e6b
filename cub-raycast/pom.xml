<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cub3d</groupId>
    <artifactId>cub3d</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cub-raycast</artifactId>
  <name>cub-raycast</name>
  <description>A headless, allocation-free raycasting engine for .cub scenes.</description>

  <dependencies>
    <dependency>
      <groupId>org.cub3d</groupId>
      <artifactId>cub-format</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
