package org.cub3d.tools.playtest.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Direction;

/** Judges which texture each side of a wall shows, and which way up. */
public final class SidesJudge {
    private static final int MIN_COLUMNS = 6;
    private static final double MIN_AGREEMENT = 0.9;

    /** A hue that was seen on the walls that lie in one direction. */
    private record Sighting(SpawnView view, Direction looking, Hue hue) {
        boolean shows(int quarterTurns) {
            return hue == Hue.of(Paint.wallColor(Room.turned(looking, quarterTurns)));
        }

        String describe() {
            String texture = Room.CLOCKWISE.stream()
                    .filter(side -> Hue.of(Paint.wallColor(side)) == hue)
                    .map(side -> side.name().substring(0, 2))
                    .findFirst()
                    .orElse("no texture");
            return texture + " (" + hue.word() + ") looking " + Room.word(looking);
        }
    }

    private SidesJudge() {}

    public static List<Finding> judge(List<SpawnView> allViews) {
        List<SpawnView> views = allViews.stream().filter(SpawnView::isRight).toList();
        List<Finding> findings = new ArrayList<>();
        judgeChoice(views, allViews.get(0)).ifPresent(findings::add);
        judgeMarks(views, Marks.Orientation.UPSIDE_DOWN).ifPresent(findings::add);
        judgeMarks(views, Marks.Orientation.MIRRORED).ifPresent(findings::add);
        return findings;
    }

    /**
     * The subject can be read in two ways. Returns true if NO is on a wall's north face, and so is seen looking south.
     */
    public static boolean namesFaces(Collection<SpawnView> views) {
        List<Sighting> sightings = views.stream()
                .filter(SpawnView::isRight)
                .flatMap(SidesJudge::sightings)
                .toList();
        return sightings.stream().filter(sighting -> sighting.shows(2)).count()
                > sightings.stream().filter(sighting -> sighting.shows(0)).count();
    }

    private static Optional<Finding> judgeChoice(List<SpawnView> views, SpawnView anyView) {
        List<Sighting> sightings = views.stream().flatMap(SidesJudge::sightings).toList();
        int reading = namesFaces(views) ? 2 : 0;
        List<Sighting> wrong =
                sightings.stream().filter(sighting -> !sighting.shows(reading)).toList();
        if (wrong.isEmpty()) {
            return sightings.stream().map(Sighting::looking).distinct().count() == Room.CLOCKWISE.size()
                    ? Optional.empty()
                    : Optional.of(Finding.undecided(
                                    GameCheck.SIDES,
                                    anyView.room(),
                                    "not all four sides could be found in the pictures")
                            .showing(anyView));
        }
        String seen = sightings.stream()
                .sorted(Comparator.comparing(Sighting::looking))
                .map(Sighting::describe)
                .distinct()
                .collect(Collectors.joining(", "));
        String cause = sightings.stream().anyMatch(sighting -> sighting.hue() == Hue.CYAN)
                ? "the red and blue channels of the textures are swapped"
                : "the texture must depend on which grid line the ray crossed, and on the sign of the ray's direction";
        SpawnView view = wrong.get(0).view();
        return Optional.of(Finding.failed(
                        GameCheck.SIDES,
                        view.room(),
                        "NO, SO, WE and EA when looking north, south, west and east, or the opposite for all four",
                        seen,
                        cause)
                .showing(view));
    }

    private static Stream<Sighting> sightings(SpawnView view) {
        List<Sighting> sightings = new ArrayList<>();
        for (int turns : List.of(0, -1, 1)) {
            List<Hue> hues = Arrays.stream(view.fit().columnsFacing(turns))
                    .mapToObj(view.fit().silhouette()::hue)
                    .filter(Hue::isWall)
                    .toList();
            if (hues.size() >= MIN_COLUMNS && Pictures.share(hues, Pictures.commonest(hues)) >= MIN_AGREEMENT) {
                sightings.add(new Sighting(view, Room.turned(view.room().facing(), turns), Pictures.commonest(hues)));
            }
        }
        return sightings.stream();
    }

    private static Optional<Finding> judgeMarks(List<SpawnView> views, Marks.Orientation fault) {
        List<SpawnView> wrong =
                views.stream().filter(view -> Marks.read(view.fit()) == fault).toList();
        if (wrong.isEmpty()) {
            return Optional.empty();
        }
        String where = " when looking "
                + wrong.stream().map(view -> Room.word(view.room().facing())).collect(Collectors.joining(", "));
        Room room = wrong.get(0).room();
        Finding finding = fault == Marks.Orientation.UPSIDE_DOWN
                ? Finding.failed(
                        GameCheck.SIDES,
                        room,
                        "each texture has its white and black mark near the top",
                        "the texture is upside down" + where,
                        "the texture's row 0 belongs at the top of the wall")
                : Finding.noted(
                        GameCheck.SIDES,
                        room,
                        "the texture is mirrored" + where,
                        "on those sides, the texture's x must be counted from its other edge");
        return Optional.of(finding.showing(wrong.get(0)));
    }
}
