package org.cub3d.swing.cli;

import java.io.PrintWriter;
import java.util.stream.Stream;
import org.cub3d.format.Rule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "explain",
        customSynopsis = "cub3D explain [RULE]",
        description = "Says what a rule means, with a wrong file and the right one; or lists the rules.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExplainCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "RULE",
            arity = "0..1",
            converter = Converters.ToRule.class,
            description = "Such as open-map.")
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
        Reporter.requireWritten(out);
    }
}
