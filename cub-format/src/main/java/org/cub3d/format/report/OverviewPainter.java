package org.cub3d.format.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.cub3d.format.Cell;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Result;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Reach;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** Draws an {@link org.cub3d.format.Overview}: the map, and under it a key and the first faults in words. */
public final class OverviewPainter {
    private static final int LONGEST_SIDE = 1200;
    private static final int LARGEST_CELL = 56;
    private static final int SMALLEST_LETTERED_CELL = 12;
    private static final int MARGIN = 48;
    private static final int NARROWEST = 760;
    private static final int FONT = 13;
    private static final int LINE = 20;
    private static final int KEY_COLUMN = 132;
    private static final int FAULTS_IN_WORDS = 8;
    private static final Color TEXT = new Color(0xD0D0D8);

    private final ParsedMap map;
    private final Grid grid;
    private final Result result;
    private final List<Span> faults;
    private final @Nullable RayFan fan;
    private final double scale;
    private final int mapWidth;
    private final int mapHeight;
    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Lettering lettering;
    private final Set<Swatch> used = EnumSet.noneOf(Swatch.class);

    /** There is a span for each of the result's diagnostics. */
    public OverviewPainter(ParsedMap map, Result result, List<Span> faults, @Nullable RayFan fan, Lettering lettering) {
        this.map = map;
        this.grid = map.grid;
        this.result = result;
        this.faults = faults;
        this.fan = fan;
        double fitting = Math.min(LARGEST_CELL, (double) LONGEST_SIDE / Math.max(grid.width, grid.height));
        this.scale = fitting < 1 ? fitting : Math.floor(fitting);
        this.mapWidth = (int) Math.ceil(grid.width * scale);
        this.mapHeight = (int) Math.ceil(grid.height * scale);
        int mostLines = Swatch.values().length + FAULTS_IN_WORDS;
        this.image = new BufferedImage(
                Math.max(NARROWEST, mapWidth + 2 * MARGIN),
                mapHeight + 2 * MARGIN + mostLines * LINE,
                BufferedImage.TYPE_INT_RGB);
        this.graphics = image.createGraphics();
        this.lettering = lettering;
    }

    public byte[] toPng() {
        graphics.setColor(Swatch.VOID.color());
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        paintCells();
        if (scale >= SMALLEST_LETTERED_CELL) {
            paintGridAndLetters();
        }
        paintRulers();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Optional.ofNullable(fan).ifPresent(this::paintRays);
        Optional.ofNullable(map.spawn).ifPresent(this::paintSpawn);
        for (int i = faults.size() - 1; i >= 0; i--) {
            markFault(i);
        }
        int bottom = listFaults(paintKey(MARGIN + mapHeight + MARGIN - LINE / 2));
        graphics.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image.getSubimage(0, 0, image.getWidth(), bottom), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    private void paintCells() {
        CellSet reached = map.spawn == null ? map.outline.walkable : Reach.from(grid, map.spawnCell());
        Optional<Swatch> leak = result.diagnostics().stream()
                .filter(fault -> fault.rule() == Rule.OPEN_MAP)
                .map(OverviewPainter::swatchOf)
                .findFirst();
        for (int y = 0; y < mapHeight; y++) {
            for (int x = 0; x < mapWidth; x++) {
                int cell = grid.index((int) (x / scale), (int) (y / scale));
                Swatch swatch = Swatch.of(grid, cell);
                swatch = leak.isPresent() && map.outline.open.has(cell)
                        ? leak.get()
                        : swatch == Swatch.FLOOR && !reached.has(cell) ? Swatch.UNREACHED : swatch;
                used.add(swatch);
                image.setRGB(MARGIN + x, MARGIN + y, swatch.rgb);
            }
        }
    }

    private void paintGridAndLetters() {
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                int typed = map.typed.symbol(grid.index(x, y));
                graphics.setColor(new Color(0x30808080, true));
                graphics.drawRect((int) pixel(x), (int) pixel(y), (int) scale, (int) scale);
                if (Legend.canDefine(typed)) {
                    write(
                            Character.toString(typed),
                            pixel(x + 0.5),
                            pixel(y + 0.5),
                            0.5,
                            (int) (0.6 * scale),
                            grid.cell(grid.index(x, y)) == Cell.WALL ? Color.WHITE : Color.BLACK);
                }
            }
        }
    }

    /** They count as {@code --pose} does. */
    private void paintRulers() {
        int step = 1;
        while (step * scale < (scale >= 2 * SMALLEST_LETTERED_CELL ? 0 : MARGIN)) {
            step *= Integer.toString(step).startsWith("5") ? 2 : 5;
        }
        for (int x = 0; x < grid.width; x += step) {
            write(Integer.toString(x), pixel(x + 0.5), MARGIN - 34, 0.5, FONT - 2, TEXT);
        }
        for (int y = 0; y < grid.height; y += step) {
            write(Integer.toString(y), 2, pixel(y + 0.5), 0, FONT - 2, TEXT);
        }
    }

    private void paintRays(RayFan rays) {
        graphics.setColor(new Color(0xD0C020A0, true));
        graphics.setStroke(new BasicStroke(rays.count() < 10 ? 2.5f : 1f));
        for (int column = 0; column < rays.count(); column++) {
            double[] end = rays.end(grid, column);
            graphics.draw(new Line2D.Double(pixel(rays.x()), pixel(rays.y()), pixel(end[0]), pixel(end[1])));
            graphics.fill(circle(pixel(end[0]), pixel(end[1]), rays.count() < 10 ? 4 : 2));
        }
        graphics.fill(circle(pixel(rays.x()), pixel(rays.y()), 5));
    }

    private void paintSpawn(Spawn spawn) {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(0, -1);
        arrow.lineTo(0.8, 0.9);
        arrow.lineTo(0, 0.4);
        arrow.lineTo(-0.8, 0.9);
        arrow.closePath();
        AffineTransform place = AffineTransform.getTranslateInstance(pixel(spawn.x() + 0.5), pixel(spawn.y() + 0.5));
        place.rotate(Math.toRadians(spawn.facing().heading()));
        place.scale(Math.max(10, 0.36 * scale), Math.max(10, 0.36 * scale));
        graphics.setColor(Swatch.SPAWN.color());
        graphics.fill(place.createTransformedShape(arrow));
        used.add(Swatch.SPAWN);
    }

    /** A ring that is large enough to see on any map, with the fault's number. */
    private void markFault(int index) {
        Span span = faults.get(index);
        Diagnostic diagnostic = result.diagnostics().get(index);
        int y = diagnostic.position().isEmpty() ? -1 : map.rows().rowAt(span.line());
        if (y < 0) {
            return;
        }
        int x = map.rows().cellAt(y, span.from()) + span.overhang();
        double radius = Math.max(20, 0.8 * scale);
        Swatch swatch = swatchOf(diagnostic);
        used.add(swatch);
        for (Color color : List.of(Color.WHITE, swatch.color())) {
            graphics.setColor(color);
            graphics.setStroke(new BasicStroke(color.equals(Color.WHITE) ? 7 : 4));
            graphics.draw(circle(pixel(x + 0.5), pixel(y + 0.5), radius));
        }
        if (index < FAULTS_IN_WORDS) {
            paintNumber(index, pixel(x + 0.5) + 0.75 * radius, pixel(y + 0.5) - 0.75 * radius);
        }
    }

    private void paintNumber(int index, double x, double y) {
        graphics.setColor(swatchOf(result.diagnostics().get(index)).color());
        graphics.fill(circle(x, y, 9));
        write(Integer.toString(index + 1), x, y, 0.5, FONT, Color.WHITE);
    }

    private int paintKey(int top) {
        int columns = (image.getWidth() - 2 * LINE) / KEY_COLUMN;
        int count = 0;
        used.remove(Swatch.VOID);
        for (Swatch swatch : used) {
            int x = LINE + count % columns * KEY_COLUMN;
            int y = top + count++ / columns * LINE;
            graphics.setColor(swatch.color());
            graphics.fillRect(x - 6, y - 6, 12, 12);
            write(swatch.meaning, x + 12, y, 0, FONT, TEXT);
        }
        return top + (count + columns - 1) / columns * LINE;
    }

    private int listFaults(int top) {
        int shown = Math.min(FAULTS_IN_WORDS, faults.size());
        int longest = (image.getWidth() - 3 * LINE) / 8;
        for (int i = 0; i < shown; i++) {
            Diagnostic fault = result.diagnostics().get(i);
            String text = fault.position().map(at -> "line " + at.line() + ", ").orElse("")
                    + fault.rule().code() + ": " + fault.message();
            paintNumber(i, LINE, top + i * LINE);
            write(
                    text.length() > longest ? text.substring(0, longest - 3) + "..." : text,
                    2 * LINE,
                    top + i * LINE,
                    0,
                    FONT,
                    TEXT);
        }
        int more = faults.size() - shown + result.omittedCount();
        if (more > 0) {
            write("and " + more + " more", 2 * LINE, top + shown++ * LINE, 0, FONT, TEXT);
        }
        return top + shown * LINE;
    }

    private void write(String text, double x, double y, double alignment, int size, Color color) {
        graphics.setColor(color);
        lettering.write(graphics, text, x, y, alignment, size);
    }

    private static Swatch swatchOf(Diagnostic diagnostic) {
        return diagnostic.severity() == Severity.ERROR ? Swatch.ERROR : Swatch.WARNING;
    }

    private double pixel(double cells) {
        return MARGIN + cells * scale;
    }

    private static Ellipse2D circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
