package org.cub3d.tools.playtest.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.Direction;
import org.cub3d.raycast.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the judges on frames from our own engine, with no display. A fault is planted by changing a correct frame. */
class JudgesTest {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 300;
    private static final Viewpoint SPAWN = new Viewpoint(0, 0, 0, new Lens(66, HEIGHT, false, 0, false));
    private static final Room NORTH = Room.hall(Direction.NORTH);

    private static Frame draw(Room room, Viewpoint viewpoint) {
        return room.render(viewpoint, WIDTH, HEIGHT, false);
    }

    private static List<SpawnView> views(UnaryOperator<Frame> fault) {
        return Stream.of(Direction.values())
                .map(Room::hall)
                .map(room -> SpawnView.of(room, fault.apply(draw(room, SPAWN))))
                .toList();
    }

    /** Returns a picture whose pixel (x, y) is the one at the place that the two functions give. */
    private static Frame moved(Frame picture, IntBinaryOperator fromX, IntBinaryOperator fromY) {
        Frame changed = Frame.allocate(WIDTH, HEIGHT);
        Arrays.setAll(changed.pixels(), i -> {
            int y = Math.max(0, Math.min(HEIGHT - 1, fromY.applyAsInt(i % WIDTH, i / WIDTH)));
            return picture.pixels()[y * WIDTH + fromX.applyAsInt(i % WIDTH, i / WIDTH)];
        });
        return changed;
    }

    private static Frame recoloured(Frame picture, Map<Integer, Integer> changes) {
        return Frame.wrap(
                Arrays.stream(picture.pixels())
                        .map(pixel -> changes.getOrDefault(pixel & 0xFFFFFF, pixel))
                        .toArray(),
                WIDTH,
                HEIGHT);
    }

    private static void assertFinds(List<Finding> findings, Finding.Status status, String words) {
        assertThat(findings).isNotEmpty().allMatch(finding -> finding.status() == status);
        assertThat(findings.get(0).seen() + findings.get(0).cause()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({"40, 420, 0, 0", "66, 300, 0, 0", "90, 300, -0.5, 0.5", "120, 150, 0.5, -0.5"})
    void aCorrectPicturePassesAndRevealsItsLens(double fieldOfView, double wallHeight, double right, double ahead) {
        SpawnView view = SpawnView.of(
                NORTH, draw(NORTH, new Viewpoint(right, ahead, 0, new Lens(fieldOfView, wallHeight, false, 0, false))));

        assertThat(SpawnJudge.judge(List.of(view))).isEmpty();
        assertThat(ColourJudge.judge(view)).isEmpty();
        assertThat(PerspectiveJudge.judgeFlatWall(view)).isEmpty();
        assertThat(view.fit().viewpoint().lens().fieldOfView()).isCloseTo(fieldOfView, within(3.0));
    }

    @Test
    void bothReadingsOfTheSidesPassButAMixtureFails() {
        Map<Integer, Integer> northSouth = Map.of(0xFF0000, 0x00FF00, 0x00FF00, 0xFF0000);
        Map<Integer, Integer> eastWest = Map.of(0x0000FF, 0xFFFF00, 0xFFFF00, 0x0000FF);

        assertThat(SidesJudge.judge(views(picture -> picture))).isEmpty();
        assertThat(SidesJudge.judge(views(picture -> recoloured(recoloured(picture, northSouth), eastWest))))
                .isEmpty();
        assertFinds(
                SidesJudge.judge(views(picture -> recoloured(picture, eastWest))),
                Finding.Status.FAILED,
                "WE (yellow) looking east");
    }

    @Test
    void anUpsideDownTextureFailsAndAMirroredOneIsNoted() {
        Map<Integer, Integer> markReversed = Map.of(0xFFFFFF, 0x101010, 0x101010, 0xFFFFFF);

        assertFinds(
                SidesJudge.judge(views(picture -> moved(picture, (x, y) -> x, (x, y) -> HEIGHT - 1 - y))),
                Finding.Status.FAILED,
                "upside down");
        assertFinds(
                SidesJudge.judge(views(picture -> recoloured(picture, markReversed))),
                Finding.Status.NOTED,
                "mirrored");
    }

    @ParameterizedTest
    @CsvSource({"90, east", "180, south"})
    void aWrongHeadingIsNamed(double turn, String direction) {
        SpawnView view = SpawnView.of(NORTH, draw(NORTH, SPAWN.moved(0, 0, turn)));

        assertFinds(SpawnJudge.judge(List.of(view)), Finding.Status.FAILED, "the one to the " + direction);
    }

    /** The view to the west is a bare wall, which a correct program with a narrow lens would also show. */
    @Test
    void aBareWallIsUndecided() {
        SpawnView view = SpawnView.of(NORTH, draw(NORTH, SPAWN.moved(0, 0, 270)));

        assertFinds(SpawnJudge.judge(List.of(view)), Finding.Status.UNDECIDED, "could not be measured");
    }

    @Test
    void aMirroredWorldFails() {
        SpawnView view = SpawnView.of(NORTH, moved(draw(NORTH, SPAWN), (x, y) -> WIDTH - 1 - x, (x, y) -> y));

        assertFinds(SpawnJudge.judge(List.of(view)), Finding.Status.FAILED, "mirrored");
    }

    @ParameterizedTest
    @CsvSource({"1000, 400, 40, 0", "1000, 400, 45, 0.5", "640, 480, 30, 0.5", "960, 540, 30, 0"})
    void aCorrectViewThatIsTooNarrowToMeasureThePillarDoesNotFail(
            int width, int height, double fieldOfView, double offset) {
        Lens lens = new Lens(fieldOfView, width / 2.0 / Math.tan(Math.toRadians(fieldOfView / 2)), false, 0, false);
        Frame picture = NORTH.render(new Viewpoint(-offset, offset, 0, lens), width, height, false);
        assertThat(SpawnJudge.judge(List.of(SpawnView.of(NORTH, picture)))).noneMatch(Finding::isFailure);
    }

    @Test
    void swappedColoursAndSwappedChannelsAreToldApart() {
        Frame correct = draw(NORTH, SPAWN);
        Frame swapped = recoloured(correct, Map.of(Paint.FLOOR, Paint.CEILING, Paint.CEILING, Paint.FLOOR));
        Frame reversed = recoloured(correct, Map.of(Paint.FLOOR, 0x8000FF, Paint.CEILING, 0xFF8000));

        assertFinds(ColourJudge.judge(SpawnView.of(NORTH, swapped)), Finding.Status.FAILED, "F and C are swapped");
        assertFinds(ColourJudge.judge(SpawnView.of(NORTH, reversed)), Finding.Status.FAILED, "wrong order");
    }

    @Test
    void aFisheyeFailsPerspectiveButNotSpawn() {
        Frame bulging = moved(draw(NORTH, SPAWN), (x, y) -> x, (x, y) -> {
            double angle = SPAWN.lens().rayAngle(2.0 * x / WIDTH - 1);
            return (int) (HEIGHT / 2.0 + (y + 0.5 - HEIGHT / 2.0) / Math.cos(angle));
        });
        SpawnView view = SpawnView.of(NORTH, bulging);

        assertThat(SpawnJudge.judge(List.of(view))).isEmpty();
        assertFinds(PerspectiveJudge.judgeFlatWall(view), Finding.Status.FAILED, "fisheye");
    }

    @Test
    void aTallWallMustKeepItsTextureCentredAndToScale() {
        SpawnView hall = SpawnView.of(NORTH, draw(NORTH, SPAWN));
        Frame correct = draw(Room.CLOSET, SPAWN);
        Frame slid = moved(correct, (x, y) -> x, (x, y) -> y - HEIGHT / 4);
        Frame squeezed = moved(correct, (x, y) -> x, (x, y) -> 2 * y - HEIGHT / 2);

        assertThat(PerspectiveJudge.judgeTallWall(correct, hall, true)).isEmpty();
        assertFinds(PerspectiveJudge.judgeTallWall(slid, hall, true), Finding.Status.FAILED, "slid");
        assertFinds(PerspectiveJudge.judgeTallWall(squeezed, hall, true), Finding.Status.FAILED, "squeezed");
    }

    @ParameterizedTest
    @CsvSource({
        "FORWARD, 0, 0.3, 0",
        "BACK, 0, -1.2, 0",
        "STRAFE_RIGHT, 0.3, 0, 0",
        "STRAFE_LEFT, -0.3, 0, 0",
        "TURN_RIGHT, 0, 0, 35",
        "TURN_LEFT, 0, 0, -7"
    })
    void aMovementIsRecognisedWhicheverWasExpected(Movement movement, double right, double ahead, double turn) {
        Viewpoint before = SpawnView.of(NORTH, draw(NORTH, SPAWN)).fit().viewpoint();

        Fit after = ViewFitter.afterMoving(new Silhouette(draw(NORTH, SPAWN.moved(right, ahead, turn))), before);

        assertThat(Movement.values())
                .allSatisfy(expected -> assertThat(Movement.between(before, after.viewpoint(), expected))
                        .contains(movement));
    }

    @Test
    void aPictureThatCannotBeReadIsNeverAFailure() {
        Frame noise = Frame.wrap(new Random(1).ints(WIDTH * HEIGHT).toArray(), WIDTH, HEIGHT);
        for (Frame picture : List.of(noise, Frame.allocate(WIDTH, HEIGHT))) {
            List<SpawnView> views = List.of(SpawnView.of(NORTH, picture));

            assertThat(List.of(
                            SpawnJudge.judge(views),
                            SidesJudge.judge(views),
                            ColourJudge.judge(views.get(0)),
                            PerspectiveJudge.judgeFlatWall(views.get(0))))
                    .allSatisfy(findings ->
                            assertThat(findings).extracting(Finding::status).containsExactly(Finding.Status.UNDECIDED));
        }
    }

    @ParameterizedTest
    @CsvSource({"0x87CEEB, true", "0xFFA060, true", "0x103010, true", "0x808080, false", "0x000000, false"})
    void colouredFogIsFoundAndTakenOut(int fog, boolean isColoured) {
        Frame clear = draw(NORTH, SPAWN);
        Frame foggy = Frame.allocate(WIDTH, HEIGHT);
        Arrays.setAll(foggy.pixels(), i -> {
            double density = 0.3 + 0.4 * (i % WIDTH) / WIDTH;
            return IntStream.of(0, 8, 16)
                    .map(shift -> (int) ((clear.pixels()[i] >> shift & 0xFF) * (1 - density)
                                    + (fog >> shift & 0xFF) * density)
                            << shift)
                    .sum();
        });

        Optional<ColoredFog> found = ColoredFog.in(foggy);
        SpawnView view =
                SpawnView.of(NORTH, found.map(each -> each.removeFrom(foggy)).orElse(foggy));

        assertThat(isColoured || found.isEmpty()).isTrue();
        assertThat(SpawnJudge.judge(List.of(view))).isEmpty();
        assertThat(ColourJudge.judge(view)).isEmpty();
        assertThat(SidesJudge.judge(List.of(view))).noneMatch(Finding::isFailure);
    }

    @Test
    void swappedChannelsAreNotTakenForFog() {
        Frame swapped = draw(NORTH, SPAWN);
        Arrays.setAll(swapped.pixels(), i -> Integer.reverseBytes(swapped.pixels()[i]) >>> 8);

        assertThat(ColoredFog.in(swapped)).isEmpty();
    }
}
