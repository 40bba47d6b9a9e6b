package org.cub3d.tools.commands;

import java.io.PrintWriter;
import java.util.stream.Stream;
import org.cub3d.format.Rule;
import org.cub3d.tools.common.Converters;
import org.cub3d.tools.common.StandardOutput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code explain} command, which describes the rules of the format. */
@Command(
        name = "explain",
        customSynopsis = "cub3D explain [RULE]",
        description = "Explains a rule, with a wrong and a corrected example. With no RULE, lists all the rules.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExplainCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "RULE",
            arity = "0..1",
            converter = Converters.ToRule.class,
            description = "The code of a rule, such as open-map.")
    @Nullable
    Rule rule;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        if (rule != null) {
            out.print(rule.explain());
        } else {
            Stream.of(Rule.values()).forEach(each -> out.printf("%-21s %s%n", each.code(), each.summary()));
        }
        StandardOutput.requireWritten(out);
    }
}
