<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cub3d</groupId>
    <artifactId>cub3d</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>cub-raycast</artifactId>
  <name>cub-raycast</name>
  <description>A headless, allocation-free raycasting engine for .cub scenes.</description>

  <properties>
    <argLine/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cub3d</groupId>
      <artifactId>cub-format</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The vector loops are compiled in a step of their own. Only they may use the Vector API, and javac always
           warns about an incubating module, so that step cannot treat warnings as errors. .ci/run looks for them instead. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/paint/vector/**</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>compile-vectors</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>module-info.java</include>
                <include>**/paint/vector/**</include>
              </includes>
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=org.cub3d.raycast=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <groups>!vectors</groups>
            </configuration>
          </execution>
          <execution>
            <id>test-vectors</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>--add-modules=jdk.incubator.vector ${argLine}</argLine>
              <groups>vectors</groups>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The fuzz tests are in this module because they also draw each scene that loads. Jazzer slows every test run, so it is opt-in. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <!-- A small input must never need much memory. -->
        <argLine>-Xmx512m</argLine>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer-junit</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/test/java</root>
                    <root>${project.basedir}/src/fuzz/java</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <!-- Coverage of the readers guides the search; tracing the painters would only slow it. -->
                <jazzer.instrument>org.cub3d.format.**,org.cub3d.raycast.world.**</jazzer.instrument>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
