package org.cub3d.tools.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class AtomicFileTest {
    private static final int COMMAND_NOT_FOUND = 127;

    @TempDir
    Path folder;

    private String run(String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor() != COMMAND_NOT_FOUND || System.getenv("CI") == null)
                .as(output)
                .isTrue();
        assumeTrue(process.exitValue() == 0, "access control lists are not available: " + output);
        return output;
    }

    @Test
    void anAccessControlListAndExtendedAttributesAreKept() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("a.cub"), "a longer old text");
        String before = run(
                "chmod 640 a.cub && setfacl -m u:12345:rw a.cub && setfattr -n user.note -v kept a.cub && getfacl a.cub");

        AtomicFile.replace(file, "new".getBytes(UTF_8));

        assertThat(file).hasContent("new");
        assertThat(run("getfacl a.cub"))
                .contains("group::r--", "user:12345:rw-")
                .isEqualTo(before);
        assertThat(run("getfattr -d a.cub")).contains("kept");
    }

    @Test
    void nobodyGainsAccessFromTheFoldersDefaultList() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("a.cub"), "old");
        String before = run("chmod 640 a.cub && setfacl -d -m u:12345:rw . && getfacl a.cub");

        AtomicFile.replace(file, "a longer new text".getBytes(UTF_8));

        assertThat(file).hasContent("a longer new text");
        assertThat(run("getfacl a.cub")).doesNotContain("12345").isEqualTo(before);
        assertThat(run("ls -A")).isEqualTo("a.cub\n");
    }

    @Test
    void aSecondNameOfTheFileGetsTheNewTextToo() throws IOException {
        Path file = Files.writeString(folder.resolve("a.cub"), "old");
        Path link = Files.createLink(folder.resolve("b.cub"), file);

        AtomicFile.replace(file, "new".getBytes(UTF_8));

        assertThat(link).hasContent("new");
    }

    @Test
    void aFileInAZipIsReplaced() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path file = Files.writeString(zip.getPath("a.cub"), "a longer old text");

            AtomicFile.replace(file, "new".getBytes(UTF_8));

            assertThat(Files.readString(file)).isEqualTo("new");
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkAndThePermissionsAreKeptAndNothingIsLeftBehind() throws IOException {
        Path real =
                Files.writeString(Files.createDirectory(folder.resolve("real")).resolve("a.cub"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.cub"), Path.of("real/a.cub"));

        AtomicFile.replaceIfUnchanged(link, "old".getBytes(UTF_8), "new".getBytes(UTF_8));

        assertThat(link).isSymbolicLink().hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rwxr-----");
        assertThat(real.getParent().toFile().list()).containsExactly("a.cub");
    }

    @Test
    void aFileThatHasChangedSinceItWasReadIsNotReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("a.cub"), "now");

        assertThatIOException()
                .isThrownBy(() -> AtomicFile.replaceIfUnchanged(file, "old".getBytes(UTF_8), new byte[0]))
                .withMessageContaining("changed");
        assertThat(file).hasContent("now");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("a.cub"), Path.of("a.cub"));

        assertThatIOException()
                .isThrownBy(() -> AtomicFile.replace(link, new byte[1]))
                .withMessage("it is not a regular file");
    }
}
