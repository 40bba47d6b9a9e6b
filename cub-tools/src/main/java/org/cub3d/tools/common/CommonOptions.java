package org.cub3d.tools.common;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.cub3d.format.Cub;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.TextureResolver;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options of every command that reads maps: play, check, fix, overview and render. */
public final class CommonOptions {
    @Option(
            names = "--dialect",
            paramLabel = "NAME",
            converter = Converters.ToDialect.class,
            description = "Which rules apply: pedantic, mandatory, bonus (the default) or lenient.")
    Dialect dialect = Dialect.BONUS;

    @Option(
            names = "--allow",
            paramLabel = "RULE",
            split = ",",
            converter = Converters.ToRule.class,
            description = "Do not report this rule, and read the map anyway.")
    List<Rule> allowed = new ArrayList<>();

    @Option(
            names = "--warn",
            paramLabel = "RULE",
            split = ",",
            converter = Converters.ToRule.class,
            description = "Report this rule as a warning, and read the map anyway.")
    List<Rule> warned = new ArrayList<>();

    @Option(
            names = "--deny",
            paramLabel = "RULE",
            split = ",",
            converter = Converters.ToRule.class,
            description = "Report this rule as an error.")
    List<Rule> denied = new ArrayList<>();

    @Option(names = "--verbose", description = "Log timings and stack traces to stderr.")
    boolean verbose;

    /** Returns the logger for this run. Without {@code --verbose}, it discards everything and Logback is not loaded. */
    public Logger logger() {
        return verbose ? VerboseLog.LOGGER : NOPLogger.NOP_LOGGER;
    }

    /** Returns a reader for the chosen dialect, with the severities that the user has overridden. */
    public CubReader reader(CommandLine command) {
        Set<Rule> overridden = EnumSet.noneOf(Rule.class);
        try {
            CubReader reader = Cub.reader().dialect(dialect).resolverByFolder(TextureResolver::searching);
            reader = override(reader, allowed, CubReader::allow, overridden);
            reader = override(reader, warned, CubReader::warn, overridden);
            return override(reader, denied, CubReader::deny, overridden);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "The rule " + e.getMessage() + ".", e);
        }
    }

    /** Gives some rules one severity, and adds them to {@code overridden} so that no other option can name them. */
    private static CubReader override(
            CubReader reader,
            List<Rule> rules,
            BiFunction<CubReader, Rule, CubReader> setSeverity,
            Set<Rule> overridden) {
        CubReader changed = reader;
        for (Rule rule : rules) {
            if (overridden.contains(rule)) {
                throw new IllegalArgumentException(rule.code() + " is given two severities");
            }
            changed = setSeverity.apply(changed, rule);
        }
        overridden.addAll(rules);
        return changed;
    }
}
