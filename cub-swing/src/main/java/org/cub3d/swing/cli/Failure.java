package org.cub3d.swing.cli;

import org.jspecify.annotations.Nullable;

/** A failure that we foresaw. Its message is the whole explanation, and is safe to print. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Failure(String message) {
        this(message, null);
    }

    Failure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
