package org.cub3d.tools.playtest;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.Pictures;
import org.cub3d.tools.playtest.judge.Viewpoint;

/** Saves the picture behind a finding: the program's view on the left, and the correct one on the right. */
final class Evidence {
    private static final int MAX_WIDTH = 640;
    private static final int GAP = 8;

    private Evidence() {}

    static void save(Finding finding, Frame picture, boolean namesFaces, Path file) throws IOException {
        int width = Math.min(MAX_WIDTH, picture.width());
        int height = Math.max(1, picture.height() * width / picture.width());
        List<Frame> views = new ArrayList<>(List.of(picture));
        Viewpoint viewpoint = finding.viewpoint();
        if (viewpoint != null) {
            views.add(finding.room().render(viewpoint, picture.width(), picture.height(), namesFaces));
        }
        BufferedImage image = new BufferedImage(views.size() * (width + GAP) - GAP, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < views.size(); i++) {
            image.setRGB(
                    i * (width + GAP),
                    0,
                    width,
                    height,
                    Pictures.scaled(views.get(i), width, height).pixels(),
                    0,
                    width);
        }
        ImageIO.write(image, "png", file.toFile());
    }
}
