package org.cub3d.tools.playtest;

import java.io.IOException;
import java.util.List;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.cub3d.tools.playtest.judge.TextureSizeJudge;
import org.cub3d.tools.process.RunResult;

/**
 * Shows the hall again with larger textures, and with smaller ones. A program may refuse them, but not draw them
 * wrongly.
 */
final class TextureSizeTrial {
    private static final String EXPECTED = "a texture of any size covers the wall once, or is refused with an error";
    private static final String CAUSE =
            "a constant stands where the texture's own width, height or line length belongs";

    private TextureSizeTrial() {}

    static List<Finding> run(Session session, TestFiles files)
            throws IOException, GameOverException, InterruptedException {
        SpawnView usual = session.bestSpawnView();
        if (!usual.fit().silhouette().isReadable()) {
            return List.of(Finding.undecided(
                            GameCheck.TEXTURE_SIZE, usual.room(), "the walls could not be found in the picture")
                    .showing(usual));
        }
        for (double scale : List.of(2.0, 0.5)) {
            Room room = usual.room().withTextureScale(scale);
            String with = "with textures of " + files.textureSize(room) + "x" + files.textureSize(room) + " pixels, ";
            try {
                Frame picture = session.watch(room).steadySilhouette().picture();
                if (TextureSizeJudge.differs(usual, picture)) {
                    return List.of(Finding.failed(
                                    GameCheck.TEXTURE_SIZE, room, EXPECTED, with + "the walls are drawn wrongly", CAUSE)
                            .showing(picture, usual.correctViewpoint()));
                }
            } catch (GameOverException e) {
                RunResult run = session.end();
                if (run.isCrashOrMemoryError() && !run.isLeak()) {
                    return List.of(Finding.failed(
                                    GameCheck.TEXTURE_SIZE,
                                    room,
                                    EXPECTED,
                                    with + "it crashed (" + run.describeEnding() + ")",
                                    CAUSE)
                            .quoting(run));
                }
                if (run.status().timedOut() || run.printed().isEmpty()) {
                    return List.of(Finding.undecided(GameCheck.TEXTURE_SIZE, room, with + e.getMessage()));
                }
            }
        }
        return List.of();
    }
}
