package org.cub3d.tools.process;

import java.util.Map;
import java.util.stream.Stream;

/** Sets the options of a program that was built with {@code -fsanitize}. Other programs ignore them. */
final class Sanitizers {
    /** A library's leaks must not change the exit code, and malloc must fail as it does without a sanitizer. */
    private static final String OPTIONS = "log_path=stderr:exitcode=0:abort_on_error=1:allocator_may_return_null=1";

    /** Freed blocks are held back to catch their use. With more than this, a correct game would seem to grow. */
    private static final String ADDRESS_OPTIONS = ":handle_abort=1:quarantine_size_mb=2";

    /** The form that {@code Symbols} looks up. */
    private static final String RAW_STACKS = ":stack_trace_format='    #%n %p (%m+%o)'";

    private static final boolean CAN_LOOK_UP = ProgramCommand.isOnPath("addr2line");

    private Sanitizers() {}

    static void setOptions(Map<String, String> environment) {
        // The user's own suppressions may need the names of functions.
        boolean needsNames = Stream.of("ASAN_OPTIONS", "LSAN_OPTIONS")
                .anyMatch(name -> environment.getOrDefault(name, "").contains("suppressions"));
        String options = OPTIONS + (CAN_LOOK_UP ? RAW_STACKS + (needsNames ? "" : ":symbolize=0") : "");
        environment.merge("ASAN_OPTIONS", options + ADDRESS_OPTIONS, (users, ours) -> users + ":" + ours);
        environment.merge("LSAN_OPTIONS", options, (users, ours) -> users + ":" + ours);
    }
}
