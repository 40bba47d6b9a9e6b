package org.cub3d.tools.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads Linux's {@code /proc}. Whatever is missing, as on other systems or for a process that has ended, is empty. */
public final class ProcFiles {
    private ProcFiles() {}

    static List<String> list(String folder) {
        String[] names = new File("/proc", folder).list();
        return names == null ? List.of() : List.of(names);
    }

    public static String read(String file) {
        try (InputStream in = new FileInputStream(new File("/proc", file))) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
