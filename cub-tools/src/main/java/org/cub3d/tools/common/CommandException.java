package org.cub3d.tools.common;

import org.jspecify.annotations.Nullable;

/**
 * An expected reason why a command cannot finish, such as an invalid map. The message is printed to the user as it is,
 * so it must be a complete explanation, with any text from a file or a file name already escaped.
 */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandException(String message) {
        this(message, null);
    }

    public CommandException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
