package org.cub3d.tools.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cub3d.tools.TestSuite.ImageType;
import org.jspecify.annotations.Nullable;

/**
 * What a program needs before it accepts a map.
 *
 * @param workingDirectory where it runs, or null for the folder of the test files
 * @param textureSize the side of a texture, in pixels
 * @param extraLines header lines that it demands besides the subject's six
 * @param bonusWords the map characters that its bonus allows, and the identifiers, each followed by a space
 */
public record Setup(
        @Nullable Path workingDirectory,
        ImageType textures,
        int textureSize,
        List<String> extraLines,
        LineEnds lineEnds,
        Set<String> bonusWords) {
    public static final int USUAL_TEXTURE_SIZE = 64;

    public static Setup of(@Nullable Path workingDirectory, ImageType textures) {
        return new Setup(workingDirectory, textures, USUAL_TEXTURE_SIZE, List.of(), LineEnds.USUAL, Set.of());
    }

    public Setup with(int size, List<String> lines) {
        return new Setup(workingDirectory, textures, size, lines, lineEnds, bonusWords);
    }

    public Setup allowing(Set<String> words) {
        return new Setup(workingDirectory, textures, textureSize, extraLines, lineEnds, words);
    }

    public Setup with(LineEnds ends) {
        return new Setup(workingDirectory, textures, textureSize, extraLines, ends, bonusWords);
    }

    /** Returns the text that goes before a map's own header. */
    public String extraHeader() {
        return extraLines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    /** Returns the folder in which the program runs, given the real path of the test files' folder. */
    public Path runIn(Path testFolder) throws IOException {
        if (workingDirectory != null && !Files.isDirectory(workingDirectory)) {
            throw new IOException(workingDirectory + " is not a folder");
        }
        return workingDirectory == null ? testFolder : workingDirectory.toRealPath();
    }

    /** Returns a file's path as a user would type it in a folder. */
    public static String argument(Path file, Path folder) {
        return (file.startsWith(folder) ? folder.relativize(file) : file).toString();
    }
}
