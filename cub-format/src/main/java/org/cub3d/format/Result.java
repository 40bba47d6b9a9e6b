package org.cub3d.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Problem;
import org.cub3d.format.io.Lookup;
import org.cub3d.format.limits.Heap;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.scene.LoadedScene;
import org.cub3d.format.scene.SceneWriter;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.verdict.Analysis;
import org.cub3d.format.verdict.FixGuard;
import org.cub3d.format.verdict.KnownLevels;
import org.cub3d.format.verdict.Policy;
import org.cub3d.format.verdict.Source;
import org.cub3d.format.verdict.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The result of reading a file: its diagnostics and, if none of them is an error, its scene and textures.
 *
 * @since 0.1.0
 */
public final class Result {
    /** The limit on the edits in all of a file's diagnostics together. It keeps reports to a reasonable size. */
    private static final int MAX_EDITS = 100_000;

    /** The parts that only a valid file has. */
    private record Loaded(Scene scene, Textures textures, Dialect strictestDialect, int addedBorder) {}

    private final Source source;
    private final Policy policy;
    private final List<Lookup> lookups;
    private final List<Diagnostic> diagnostics;
    private final int omittedCount;
    private final @Nullable Loaded loaded;

    /** Copies what it needs from the analysis, so that the file's text can be garbage-collected. */
    private Result(Analysis analysis, @Nullable Loaded loaded) {
        this.source = analysis.source();
        this.policy = analysis.policy();
        this.lookups = source.lookups();
        this.diagnostics = toDiagnostics(analysis);
        this.omittedCount = analysis.verdict().total() - diagnostics.size();
        this.loaded = loaded;
    }

    static Result of(Analysis analysis) {
        return Heap.runOrElse(
                () -> load(analysis),
                () -> new Result(Analysis.outOfMemory(analysis.source(), analysis.policy()), null));
    }

    /** Builds the scene, if the file is valid. */
    private static Result load(Analysis analysis) {
        Document file = analysis.document();
        if (file == null || !analysis.verdict().isValid()) {
            return new Result(analysis, null);
        }
        LoadedScene loaded = LoadedScene.of(file, analysis.policy().hasExtensions());
        Scene scene = new Scene(loaded.scene());
        Dialect strictest = analysis.strictestDialect();
        if (strictest == Dialect.LENIENT && !SceneWriter.fitsInAFile(loaded.scene())) {
            // Recovery made the map too large to be written out and read back, which every scene must allow.
            Problem tooLarge = TooLarge.map(scene.width(), scene.height());
            return new Result(Analysis.rejection(analysis.source(), analysis.policy(), Rule.TOO_LARGE, tooLarge), null);
        }
        Textures textures = Textures.of(scene, loaded.images());
        return new Result(analysis, new Loaded(scene, textures, strictest, loaded.addedBorder()));
    }

    private static List<Diagnostic> toDiagnostics(Analysis analysis) {
        Document file = analysis.document();
        List<Diagnostic> diagnostics = new ArrayList<>();
        FixGuard guard = null;
        int editsLeft = MAX_EDITS;
        for (Verdict.Finding finding : analysis.verdict().findings()) {
            Fix fix = null;
            if (file != null && finding.problem().fix() != null && file.isWorthFixing()) {
                guard = guard == null ? new FixGuard(file, analysis.policy()) : guard; // It scans the whole file.
                fix = toFix(finding.problem(), guard.changesOf(finding.problem(), editsLeft), file.lines());
            }
            editsLeft -= fix == null ? 0 : fix.edits().size();
            diagnostics.add(new Diagnostic(analysis.source().name(), finding, fix));
        }
        return List.copyOf(diagnostics);
    }

    private static @Nullable Fix toFix(Problem problem, List<Edits.Change> changes, Lines lines) {
        // A byte-order mark comes before the first line, so an edit of it has no line and column.
        if (changes.isEmpty() || changes.get(0).from() < lines.start(0)) {
            return null;
        }
        return new Fix(
                problem.fixTitle(),
                problem.isSafe(),
                changes.stream()
                        .map(change ->
                                new Edit(lines.position(change.from()), lines.position(change.to()), change.text()))
                        .toList());
    }

    /** {@return the file's path, or the name that the string or stream was given} */
    public String file() {
        return source.name();
    }

    /** {@return whether the file has no errors, and so has a scene. It may still have warnings} */
    public boolean isValid() {
        return loaded != null;
    }

    /** {@return at most 100 errors and warnings, in file order, starting with those about the whole file} */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** {@return how many diagnostics were left out of {@link #diagnostics}} */
    public int omittedCount() {
        return omittedCount;
    }

    /** {@return the scene, if the file is valid} */
    public Optional<Scene> scene() {
        return Optional.ofNullable(loaded).map(Loaded::scene);
    }

    /**
     * Returns the scene of a valid file.
     *
     * @return the scene
     * @throws InvalidSceneException if the file is not valid
     */
    public Scene orElseThrow() {
        return requireValid().scene();
    }

    /**
     * Returns the decoded textures of a valid file. A built-in texture replaces any that could not be loaded, and
     * replaces all of them if the reader was {@linkplain CubReader#textOnly text-only}.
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
     * Returns the offset between the file's map and the scene. It is 1 if recovering from {@link Rule#OPEN_MAP} had to
     * add walls beyond the north or west edge, in which case the scene has an extra first row and first column.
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
     * Reads the level that an exit names, with the same settings. The path is resolved in the same way as a texture's.
     *
     * @param path the value of {@link CellKind#next}
     * @return that level, or the problems with it
     * @since 0.2.0
     */
    public Result readNext(String path) {
        return read(source.next(path));
    }

    Result read(Source other) {
        return of(Analysis.read(other, policy, new KnownLevels(), other::read));
    }

    Source source() {
        return source;
    }

    /** Returns everything that reading this level asked of the file system. */
    List<Lookup> lookups() {
        return lookups;
    }

    private Loaded requireValid() {
        if (loaded == null) {
            throw new InvalidSceneException(this);
        }
        return loaded;
    }

    /** Returns the result for an invalid scene that was built in code. */
    static Result ofBuilt(Policy policy, Verdict verdict) {
        return new Result(new Analysis(new Source("scene", null, null, null), policy, null, verdict), null);
    }

    /** {@return the text of {@link Report#plain(Result)}} */
    @Override
    public String toString() {
        return Report.plain(this);
    }
}
