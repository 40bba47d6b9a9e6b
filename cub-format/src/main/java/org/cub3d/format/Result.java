package org.cub3d.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Fault;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.scene.LoadedScene;
import org.cub3d.format.scene.SceneWriter;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.verdict.Analysis;
import org.cub3d.format.verdict.Policy;
import org.cub3d.format.verdict.Source;
import org.cub3d.format.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/** What came of reading a file: its diagnostics and, if none of them is an error, its scene and textures. */
public final class Result {
    private static final int MOST_EDITS = 100_000;

    /** What only a valid file has. */
    private record Loaded(Scene scene, Textures textures, Dialect strictestDialect, int addedBorder) {}

    private final Source source;
    private final Policy policy;
    private final List<String> pathsToWatch;
    private final List<Diagnostic> diagnostics;
    private final int omittedCount;
    private final @Nullable Loaded loaded;

    private Result(Analysis analysis, @Nullable Lines lines, @Nullable Loaded loaded) {
        this.source = analysis.source();
        this.policy = analysis.policy();
        this.pathsToWatch = analysis.pathsToWatch();
        this.diagnostics = word(source.name(), analysis.verdict(), lines);
        this.omittedCount = analysis.verdict().total() - diagnostics.size();
        this.loaded = loaded;
    }

    /** It keeps nothing of the analysis, and so not the file's text. */
    static Result of(Analysis analysis) {
        Document file = analysis.document();
        try {
            if (file == null || !analysis.verdict().isValid()) {
                return new Result(analysis, file == null || !file.isWorthFixing() ? null : file.lines(), null);
            }
            LoadedScene loaded = LoadedScene.of(file, analysis.policy().hasExtensions());
            Scene scene = new Scene(loaded.scene());
            Dialect strictest = analysis.strictestDialect();
            if (strictest == Dialect.LENIENT && !SceneWriter.fitsInAFile(loaded.scene())) {
                // Recovery grew the map, and every scene must be one that a file could give.
                return tooLarge(analysis, TooLarge.map(scene.width(), scene.height()));
            }
            return new Result(
                    analysis,
                    file.lines(),
                    new Loaded(
                            scene,
                            Textures.of(scene, loaded.surfaces(), loaded.kinds()),
                            strictest,
                            loaded.addedBorder()));
        } catch (OutOfMemoryError e) {
            return tooLarge(analysis, TooLarge.heap());
        }
    }

    private static Result tooLarge(Analysis analysis, Fault fault) {
        return new Result(Analysis.refusal(analysis.source(), analysis.policy(), Rule.TOO_LARGE, fault), null, null);
    }

    private static List<Diagnostic> word(String file, Verdict verdict, @Nullable Lines lines) {
        List<Diagnostic> worded = new ArrayList<>();
        int editsLeft = MOST_EDITS;
        for (Verdict.Finding finding : verdict.findings()) {
            Fix fix = lines == null ? null : fixOf(finding.fault(), lines, editsLeft);
            editsLeft -= fix == null ? 0 : fix.edits().size();
            worded.add(new Diagnostic(file, finding, fix));
        }
        return List.copyOf(worded);
    }

    private static @Nullable Fix fixOf(Fault fault, Lines lines, int mostEdits) {
        Edits edits = new Edits(lines, mostEdits);
        Optional.ofNullable(fault.fix()).ifPresent(fix -> fix.accept(edits));
        List<Edits.Change> changes = edits.changes();
        if (changes.isEmpty() || changes.get(0).from() < lines.start(0)) {
            return null;
        }
        return new Fix(
                fault.isSafe(),
                changes.stream()
                        .map(change ->
                                new Edit(lines.position(change.from()), lines.position(change.to()), change.text()))
                        .toList());
    }

    /** {@return the file's path, or the name that the string or stream was given} */
    public String file() {
        return source.name();
    }

    /** {@return whether there is a scene; there may still be warnings} */
    public boolean isValid() {
        return loaded != null;
    }

    /** {@return at most 100 errors and warnings, in the file's order, with faults of the whole file first} */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** {@return how many more diagnostics there were than {@link #diagnostics} holds} */
    public int omittedCount() {
        return omittedCount;
    }

    /** {@return the scene, if the file is valid} */
    public Optional<Scene> scene() {
        return Optional.ofNullable(loaded).map(Loaded::scene);
    }

    /**
     * Gives the scene of a valid file.
     *
     * @return the scene
     * @throws InvalidSceneException if the file is not valid
     */
    public Scene orElseThrow() {
        return requireValid().scene();
    }

    /**
     * Gives the decoded textures of a valid file. A built-in one stands in for each that was recovered from, and for
     * all of them after a {@link CubReader#textOnly} read.
     *
     * @return the textures
     * @throws InvalidSceneException if the file is not valid
     */
    public Textures textures() {
        return requireValid().textures();
    }

    /** {@return for a valid file, the strictest dialect that accepts it with no rule overridden} */
    public Optional<Dialect> strictestDialect() {
        return Optional.ofNullable(loaded).map(Loaded::strictestDialect);
    }

    /**
     * Tells what to add to a column or row of the file's map to get the scene's x or y. It is 0, unless recovering
     * from {@link Rule#OPEN_MAP} had to build walls beyond the north or west edge.
     *
     * @return 0 or 1
     */
    public int addedBorder() {
        return loaded == null ? 0 : loaded.addedBorder();
    }

    /**
     * Converts an x or y coordinate in the file's map to the same place in the scene. See {@link #addedBorder}.
     *
     * @param fileCoordinate a position in cells, from the left or top edge of the map as it is written in the file
     * @return the same position in the scene
     * @since 0.3.0
     */
    public double toSceneCoordinate(double fileCoordinate) {
        return fileCoordinate + addedBorder();
    }

    /**
     * Converts an x or y coordinate in the scene to the same place in the file's map. See {@link #addedBorder}.
     *
     * @param sceneCoordinate a position in cells, from the left or top edge of the scene
     * @return the same position in the map as it is written in the file
     * @since 0.3.0
     */
    public double toFileCoordinate(double sceneCoordinate) {
        return sceneCoordinate - addedBorder();
    }

    /**
     * Reads the level that an exit names, now, under the same settings. It is found as this level's textures are.
     *
     * @param path from {@link CellKind#next}
     * @return that level, or what is wrong with it
     */
    public Result readNext(String path) {
        return read(source.next(path));
    }

    Result read(Source other) {
        return of(Analysis.read(other, policy, other::read));
    }

    Source source() {
        return source;
    }

    List<String> pathsToWatch() {
        return pathsToWatch;
    }

    private Loaded requireValid() {
        if (loaded == null) {
            throw new InvalidSceneException(this);
        }
        return loaded;
    }

    /** For a scene that was built in code, and is refused. */
    static Result ofBuilt(Policy policy, Verdict verdict) {
        return new Result(new Analysis(new Source("scene", null, null, null), policy, null, verdict), null, null);
    }

    /** {@return the text of {@link Report#plain(Result)}} */
    @Override
    public String toString() {
        return Report.plain(this);
    }
}
