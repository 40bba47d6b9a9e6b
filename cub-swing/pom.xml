<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cub3d</groupId>
    <artifactId>cub3d</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>cub-swing</artifactId>
  <name>cub-swing</name>
  <description>The cub3D game, and its embeddable Swing view.</description>

  <properties>
    <jpackage.type>--type app-image</jpackage.type>
    <!-- The optimising compiler would take more processor time from these short tests than it saves. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cub3d</groupId>
      <artifactId>cub-raycast</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- This goes into cub3d.jar, but a project that embeds GameView does not inherit it. -->
    <dependency>
      <groupId>org.cub3d</groupId>
      <artifactId>cub-tools</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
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
                <!-- Helpers that are shared with the tests of cub-tools. -->
                <root>${project.basedir}/../cub-tools/src/fixtures/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/cub3d.jar</outputFile>
              <filters combine.children="append">
                <filter>
                  <artifact>net.java.dev.jna:jna-platform</artifact>
                  <includes>
                    <include>com/sun/jna/platform/unix/X11*</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.cub3d.swing.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- VectorModule needs this. -->
                    <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                    <!-- JNA needs this, or newer JDKs print a warning. -->
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On Windows the image needs a console, or its commands print nothing. Elsewhere jpackage rejects the option. -->
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <jpackage.type>--type app-image --win-console</jpackage.type>
      </properties>
    </profile>
    <!-- Builds the folder target/image/cub3D, which holds the game and its own Java runtime. -->
    <profile>
      <id>image</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${project.build.directory}/image</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>copy-resources</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/image/input</outputDirectory>
                  <resources>
                    <resource>
                      <directory>${project.build.directory}</directory>
                      <includes>cub3d.jar</includes>
                    </resource>
                    <resource>
                      <directory>${project.basedir}/../maps</directory>
                      <targetPath>maps</targetPath>
                    </resource>
                  </resources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <workingDirectory>${project.build.directory}/image</workingDirectory>
                  <commandlineArgs>
                    ${jpackage.type} --name cub3D --input input --main-jar cub3d.jar
                    --add-modules java.desktop,java.naming,jdk.incubator.vector,jdk.management
                    --java-options --add-exports=java.base/jdk.internal.module=ALL-UNNAMED
                    --java-options --enable-native-access=ALL-UNNAMED
                    --jlink-options "--strip-native-commands --no-man-pages --no-header-files"
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
