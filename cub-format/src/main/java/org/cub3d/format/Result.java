package org.cub3d.format;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of reading a file: its diagnostics and, if none of them is an error, its scene and textures. */
public final class Result {
    /** What only a valid file has. */
    record Loaded(Scene scene, Textures textures, Dialect strictestDialect, int addedBorder) {}

    private final String file;
    private final List<Diagnostic> diagnostics;
    private final int omittedCount;
    private final @Nullable Loaded loaded;

    Result(Findings findings, @Nullable Loaded loaded) {
        this.file = findings.file();
        this.diagnostics = findings.kept();
        this.omittedCount = findings.total() - diagnostics.size();
        this.loaded = loaded;
    }

    /** {@return the file's path, or the name that the string or stream was given} */
    public String file() {
        return file;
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

    private Loaded requireValid() {
        if (loaded == null) {
            throw new InvalidSceneException(this);
        }
        return loaded;
    }

    /** {@return the text of {@link Report#plain(Result)}} */
    @Override
    public String toString() {
        return Report.plain(this);
    }
}
