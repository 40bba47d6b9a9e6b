package org.cub3d.tools.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Looks up functions and lines with addr2line, and remembers them. A sanitizer would look them up again in each of
 * hundreds of runs, and clang's cannot without a tool that is seldom installed.
 */
public final class Symbols {
    private static final Pattern FILE_AND_LINE = Pattern.compile("(/.+):([1-9]\\d{0,8})\\b.*");

    private final Map<Call, Call> known = new HashMap<>();

    /** Returns the same calls, with names for those that are the program's own. */
    public synchronized List<Call> named(List<Call> calls) {
        calls.stream()
                .filter(call -> !call.address().isEmpty() && !call.isInSystemLibrary() && !known.containsKey(call))
                .distinct()
                .collect(Collectors.groupingBy(Call::object))
                .forEach(this::lookUp);
        return calls.stream().map(call -> known.getOrDefault(call, call)).toList();
    }

    /** Returns the name of the function, even if it is in a system library. */
    synchronized String functionOf(Call call) {
        if (!known.containsKey(call)) {
            lookUp(call.object(), List.of(call));
        }
        return known.getOrDefault(call, call).function();
    }

    private void lookUp(String object, List<Call> calls) {
        List<String> answers = ask(object, calls);
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            known.put(
                    call, 2 * i + 1 < answers.size() ? named(call, answers.get(2 * i), answers.get(2 * i + 1)) : call);
        }
    }

    private static Call named(Call call, String function, String place) {
        Matcher line = FILE_AND_LINE.matcher(place);
        return new Call(
                function.equals("??") ? "" : function,
                line.matches() ? Call.lineOf(line.group(1), line.group(2)) : null,
                call.object(),
                "");
    }

    /** Returns two lines for each call, or none if they cannot be had. */
    private static List<String> ask(String object, List<Call> calls) {
        if (!new File(object).isFile()) {
            return List.of();
        }
        List<String> command = new ArrayList<>(List.of("addr2line", "-f", "-e", object));
        calls.forEach(call -> command.add(call.address()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().remove("DEBUGINFOD_URLS");
        try (BufferedReader answers = builder.start().inputReader(UTF_8)) {
            return answers.lines().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
