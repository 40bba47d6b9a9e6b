package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Canonical text: the size and textures, a blank line, floor and ceiling, a blank line, then the rows. */
final class SceneWriter {
    private SceneWriter() {}

    static String write(Scene scene) {
        StringBuilder text = header(scene.settings());
        for (int y = 0; y < scene.height(); y++) {
            text.append(row(scene, y)).append('\n');
        }
        return text.toString();
    }

    static boolean fitsInAFile(Scene scene) {
        long bytes = header(scene.settings()).toString().getBytes(UTF_8).length;
        for (int y = 0; y < scene.height(); y++) {
            bytes += rowLength(scene, y) + 1;
        }
        return bytes <= Limits.MAX_BYTES && Limits.allowsMap(scene.width(), scene.height());
    }

    static StringBuilder header(Settings settings) {
        StringBuilder text = new StringBuilder();
        for (Identifier identifier : Identifier.values()) {
            String value = valueOf(identifier, settings);
            if (!value.isEmpty()) {
                text.append(identifier == Identifier.F ? "\n" : "");
                text.append(identifier).append(' ').append(value).append('\n');
            }
        }
        return text.append('\n');
    }

    private static String valueOf(Identifier identifier, Settings settings) {
        Size size = settings.preferredSize();
        return switch (identifier) {
            case R -> size == null ? "" : size.width() + " " + size.height();
            case F -> settings.paths().getOrDefault(Surface.FLOOR, ColorReader.format(settings.floorColor()));
            case C -> settings.paths().getOrDefault(Surface.CEILING, ColorReader.format(settings.ceilingColor()));
            default -> settings.paths().getOrDefault(identifier.surface(), "");
        };
    }

    /** Without its trailing void. */
    private static int rowLength(Scene scene, int y) {
        int length = scene.width();
        while (scene.cell(length - 1, y) == Cell.VOID) {
            length--;
        }
        return length;
    }

    static StringBuilder row(Scene scene, int y) {
        int length = rowLength(scene, y);
        StringBuilder row = new StringBuilder(length);
        for (int x = 0; x < length; x++) {
            row.append(scene.cell(x, y).symbol());
        }
        if (y == scene.spawn().y()) {
            row.setCharAt(scene.spawn().x(), scene.spawn().facing().symbol());
        }
        return row;
    }
}
