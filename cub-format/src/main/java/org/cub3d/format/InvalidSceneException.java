package org.cub3d.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a program asks for the scene of an invalid file, or builds an invalid scene. The message is the full
 * text of the {@link Report}.
 *
 * @since 0.1.0
 */
public final class InvalidSceneException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable List<Diagnostic> diagnostics;

    InvalidSceneException(Result result) {
        super(Report.plain(result).stripTrailing());
        this.diagnostics = result.diagnostics();
    }

    /** {@return the errors and warnings; the list is empty after Java serialization, which keeps only the message} */
    public List<Diagnostic> diagnostics() {
        return diagnostics == null ? List.of() : diagnostics;
    }
}
