package org.cub3d.swing.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.cub3d.format.Cub;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of all three commands. */
final class CommonOptions {
    @Option(
            names = "--dialect",
            paramLabel = "NAME",
            converter = Converters.ToDialect.class,
            description = "pedantic, mandatory, bonus (the default) or lenient.")
    Dialect dialect = Dialect.BONUS;

    @Option(
            names = "--allow",
            paramLabel = "RULE",
            split = ",",
            converter = Converters.ToRule.class,
            description = "Recover from a rule in silence.")
    List<Rule> allowed = new ArrayList<>();

    @Option(
            names = "--warn",
            paramLabel = "RULE",
            split = ",",
            converter = Converters.ToRule.class,
            description = "Recover from a rule, with a warning.")
    List<Rule> warned = new ArrayList<>();

    @Option(
            names = "--deny",
            paramLabel = "RULE",
            split = ",",
            converter = Converters.ToRule.class,
            description = "Make a rule an error.")
    List<Rule> denied = new ArrayList<>();

    @Option(names = "--verbose", description = "Log to stderr, with stack traces.")
    boolean verbose;

    /** Without {@code --verbose}, Logback is never started. */
    static Logger logger(boolean verbose) {
        return verbose ? LoggerFactory.getLogger("cub3D") : NOPLogger.NOP_LOGGER;
    }

    Logger logger() {
        return logger(verbose);
    }

    CubReader reader(CommandLine command) {
        Set<Rule> seen = EnumSet.noneOf(Rule.class);
        try {
            CubReader reader = Cub.reader().dialect(dialect);
            reader = override(reader, allowed, CubReader::allow, seen);
            reader = override(reader, warned, CubReader::warn, seen);
            return override(reader, denied, CubReader::deny, seen);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "The rule " + e.getMessage() + ".", e);
        }
    }

    private static CubReader override(
            CubReader reader, List<Rule> rules, BiFunction<CubReader, Rule, CubReader> setting, Set<Rule> seen) {
        CubReader changed = reader;
        for (Rule rule : rules) {
            if (seen.contains(rule)) {
                throw new IllegalArgumentException(rule.code() + " is given two severities");
            }
            changed = setting.apply(changed, rule);
        }
        seen.addAll(rules);
        return changed;
    }
}
