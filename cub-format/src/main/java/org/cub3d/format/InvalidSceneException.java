package org.cub3d.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Thrown on asking for a scene that breaks a rule. Its message is the whole {@link Report}. */
public final class InvalidSceneException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable List<Diagnostic> diagnostics;

    InvalidSceneException(Result result) {
        super(Report.plain(result).stripTrailing());
        this.diagnostics = result.diagnostics();
    }

    /** {@return what is wrong; Java serialization keeps only the message} */
    public List<Diagnostic> diagnostics() {
        return diagnostics == null ? List.of() : diagnostics;
    }
}
