package org.cub3d.tools.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The command that starts the tested program, in a form that works from any working directory.
 *
 * @param words the executable, and then any arguments that come before those of a case
 */
public record ProgramCommand(List<String> words) {
    private static final int MAX_CONTENT = 32 << 20;

    /** The program will run in another folder, so each word that names a local file is made an absolute path. */
    public static ProgramCommand resolve(List<String> typedWords) {
        List<String> words = new ArrayList<>();
        for (String word : typedWords) {
            boolean isExecutableOnPath = words.isEmpty() && isOnPath(word);
            words.add(!isExecutableOnPath && namesLocalFile(word) ? absolute(word) : resolveOption(word));
        }
        return new ProgramCommand(List.copyOf(words));
    }

    /** Resolves the file in an option such as {@code --suppressions=mlx.supp}. */
    private static String resolveOption(String word) {
        int value = word.indexOf('=') + 1;
        return word.startsWith("-") && value > 0 && new File(word.substring(value)).isFile()
                ? word.substring(0, value) + absolute(word.substring(value))
                : word;
    }

    /** A folder counts only if it is written like a path, since a plain word may match a folder's name by chance. */
    private static boolean namesLocalFile(String word) {
        File file = new File(word);
        boolean looksLikePath = word.equals(".") || word.contains("/");
        return file.isFile() || (file.isDirectory() && looksLikePath);
    }

    private static String absolute(String path) {
        return new File(path).getAbsolutePath().replace("/./", "/");
    }

    /** Returns true if a name is that of an executable file in one of the folders of {@code PATH}. */
    public static boolean isOnPath(String name) {
        return findOnPath(name).isPresent();
    }

    public static Optional<File> findOnPath(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, name))
                .filter(file -> !name.contains("/") && isExecutable(file))
                .findFirst();
    }

    private static boolean isExecutable(File file) {
        return file.isFile() && file.canExecute();
    }

    String executable() {
        return words.get(0);
    }

    /** Returns the file of the program itself, which may come after a wrapper such as Valgrind. */
    public Optional<Path> file() {
        return words.stream()
                .map(File::new)
                .filter(file ->
                        file.isAbsolute() && file.isFile() && !file.getName().equals("valgrind"))
                .map(File::toPath)
                .findFirst();
    }

    /** Returns the start of that file, with a character for each byte, for finding the names and paths in it. */
    public String content() {
        try (InputStream in =
                file().isEmpty() ? InputStream.nullInputStream() : Files.newInputStream(file().orElseThrow())) {
            return new String(in.readNBytes(MAX_CONTENT), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }

    boolean canBeStarted() {
        return isOnPath(executable()) || isExecutable(new File(executable()));
    }

    /** Returns true if the executable is a file that starts with {@code #!}. */
    boolean isScript() throws IOException {
        if (!new File(executable()).isFile()) {
            return false;
        }
        try (InputStream in = new FileInputStream(executable())) {
            return in.read() == '#' && in.read() == '!';
        }
    }
}
