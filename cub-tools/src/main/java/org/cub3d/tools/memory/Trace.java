package org.cub3d.tools.memory;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One error or one leak, as a sanitizer or Valgrind printed it. It knows whether the program is to blame. */
final class Trace {
    enum Reporter {
        SANITIZER,
        VALGRIND
    }

    private static final int MAX_LINES = 90;

    private static final Pattern LEAK =
            Pattern.compile("(?:Direct|Indirect) leak of (\\d{1,9})?.*|.* in loss record .*");
    private static final Pattern DRIVER_OR_LOADER =
            Pattern.compile("(libE?GL|libgallium|libLLVM|libglfw|libdrm|libnvidia|ld-).*|.*_dri\\.so");

    /** Xlib's record of a display is between these sizes, in bytes. */
    private static final int MIN_DISPLAY_SIZE = 4000;

    private static final int MAX_DISPLAY_SIZE = 6000;

    final Reporter reporter;

    /** Each line is a {@link Call}, or a string. */
    private final List<Object> lines = new ArrayList<>();

    /** The first stack. Later ones say where a block was allocated or freed. */
    private final List<Call> stack = new ArrayList<>();

    private boolean hasStackEnded;

    Trace(Reporter reporter) {
        this.reporter = reporter;
    }

    void add(String text) {
        if (lines.size() < MAX_LINES && !text.isBlank()) {
            Optional<Call> call = Call.parse(text);
            hasStackEnded |= call.isEmpty() && !stack.isEmpty();
            call.filter(unused -> !hasStackEnded).ifPresent(stack::add);
            lines.add(call.isPresent() ? call.get() : text.strip());
        }
    }

    String heading() {
        return lines.stream()
                .map(Object::toString)
                .filter(line -> !line.matches("Thread \\d+.*:"))
                .findFirst()
                .orElse("error");
    }

    boolean isLeak() {
        return LEAK.matcher(heading()).matches();
    }

    boolean isProgramsFault(Symbols symbols) {
        if (isLeak()) {
            return stack.isEmpty() || isAllocatedByProgram() || (stack.size() > 1 && isOpenDisplay(symbols));
        }
        if (reporter == Reporter.SANITIZER || heading().startsWith("Process terminating")) {
            return true;
        }
        // Xlib sends the unused bytes of a request, and Valgrind cannot follow what drivers and the loader do.
        return stack.stream()
                .takeWhile(call -> call.isInSystemLibrary() || isInLibc(call))
                .noneMatch(call -> DRIVER_OR_LOADER.matcher(call.objectName()).matches()
                        || (call.object().isEmpty() && call.line() == null)
                        || call.function().startsWith("_dl_")
                        || (call.objectName().startsWith("libxcb") && heading().contains("writev")));
    }

    /**
     * A program can free what it, MiniLibX or MLX42 allocated, but not what Xlib or OpenGL keeps for itself. Valgrind
     * has the C library free its own memory, so there the library's caller decides.
     */
    private boolean isAllocatedByProgram() {
        return stack.stream()
                .skip(1)
                .filter(call -> reporter == Reporter.SANITIZER || !isInLibc(call))
                .findFirst()
                .filter(call -> !call.isInSystemLibrary())
                .isPresent();
    }

    private static boolean isInLibc(Call call) {
        return call.objectName().matches("(libc[.-]|ld-).*") || (call.line() != null && !call.hasSource());
    }

    /** The display is the one thing of Xlib's that the program must free. */
    private boolean isOpenDisplay(Symbols symbols) {
        Call caller = stack.get(1);
        Matcher leak = LEAK.matcher(heading());
        if (!caller.objectName().startsWith("libX11.") || !leak.matches()) {
            return false;
        }
        int size = leak.group(1) == null ? 0 : Integer.parseInt(leak.group(1));
        boolean isWorthLookingUp = size > MIN_DISPLAY_SIZE && size < MAX_DISPLAY_SIZE;
        return (isWorthLookingUp ? symbols.functionOf(caller) : caller.function()).equals("XOpenDisplay");
    }

    List<Call> stack(Symbols symbols) {
        return symbols.named(stack);
    }

    /** Leaves out the calls that have no name, which tell a student nothing. */
    List<String> text(Symbols symbols) {
        Iterator<Call> calls = symbols.named(lines.stream()
                        .filter(Call.class::isInstance)
                        .map(Call.class::cast)
                        .toList())
                .iterator();
        List<String> text = new ArrayList<>();
        for (Object line : lines) {
            Call call = line instanceof Call ? calls.next() : null;
            if (call == null) {
                text.add(line.toString().replaceFirst("^==\\d+==", ""));
            } else if (!call.function().matches("|\\?\\?\\?|_start|__wrap_.*|__interceptor_.*")) {
                text.add("  " + call);
            }
        }
        return text;
    }
}
