package org.cub3d.format.overview;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The image that an overview is drawn on, with the drawing operations that its painters share. */
final class OverviewCanvas {
    static final int FONT_SIZE = 13;
    static final Color TEXT_COLOR = new Color(0xD0D0D8);

    private static final int BADGE_RADIUS = 9;

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Lettering lettering;
    private final Set<Swatch> colorKey = EnumSet.noneOf(Swatch.class);

    OverviewCanvas(int width, int maxHeight, Lettering lettering) {
        this.image = new BufferedImage(width, maxHeight, BufferedImage.TYPE_INT_RGB);
        this.graphics = image.createGraphics();
        this.lettering = lettering;
        fillRect(0, 0, width, maxHeight, Swatch.VOID.color());
    }

    static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    int width() {
        return image.getWidth();
    }

    /** Notes that a colour appears on the map, so that the caption explains it. Void is just the background. */
    void addToColorKey(Swatch swatch) {
        if (swatch != Swatch.VOID) {
            colorKey.add(swatch);
        }
    }

    Set<Swatch> colorKey() {
        return colorKey;
    }

    void enableAntialiasing() {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    void setPixel(int x, int y, int rgb) {
        image.setRGB(x, y, rgb);
    }

    void fillRect(int x, int y, int width, int height, Color color) {
        graphics.setColor(color);
        graphics.fillRect(x, y, width, height);
    }

    void outlineSquare(int x, int y, int size, Color color) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke());
        graphics.drawRect(x, y, size, size);
    }

    void fill(Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(shape);
    }

    void stroke(Shape shape, float lineWidth, Color color) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke(lineWidth));
        graphics.draw(shape);
    }

    /** Draws text; see {@link Lettering#write}. */
    void write(String text, double x, double y, double alignment, int size, Color color) {
        graphics.setColor(color);
        lettering.write(graphics, text, x, y, alignment, size);
    }

    /** Draws a number in a small disc. The same badge marks a diagnostic on the map and in the caption. */
    void paintBadge(int number, double x, double y, Swatch swatch) {
        fill(circle(x, y, BADGE_RADIUS), swatch.color());
        write(Integer.toString(number), x, y, Lettering.CENTER, FONT_SIZE, Color.WHITE);
    }

    /** Crops the image to a height and encodes it. Nothing can be drawn afterwards. */
    byte[] toPng(int height) {
        graphics.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image.getSubimage(0, 0, image.getWidth(), height), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }
}
