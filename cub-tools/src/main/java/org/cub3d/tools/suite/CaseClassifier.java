package org.cub3d.tools.suite;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cub3d.format.Cub;
import org.cub3d.format.CubReader;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Dialect;
import org.cub3d.format.Result;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.suite.CaseDefinition.Input;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a parser must do with a case, by reading the case with our own validator. A case is invalid if the
 * mandatory dialect refuses it, valid if even the pedantic dialect accepts it, and disputed if it falls between the two
 * or the subject does not settle it.
 */
public final class CaseClassifier {
    private final SuiteFolder folder;
    private final CubReader mandatory;
    private final CubReader pedantic;

    public CaseClassifier(SuiteFolder folder) {
        this.folder = folder;
        this.mandatory = Cub.reader()
                .dialect(Dialect.MANDATORY)
                .resolver(path -> Files.newInputStream(folder.workingDirectory().resolve(path)))
                .batch();
        // A suite for MLX42 has textures that are not XPM files, and that must not count against its cases.
        this.pedantic = mandatory.dialect(Dialect.PEDANTIC).allow(Rule.NOT_XPM);
    }

    public SuiteCase classify(CaseDefinition definition) throws IOException {
        if (definition.input() == Input.NO_ARGUMENT || definition.input() == Input.EMPTY_ARGUMENT) {
            Expectation intended = definition.intended();
            List<String> arguments = folder.argumentsFor(definition, intended.code());
            return new SuiteCase(definition, intended, null, "no map is named", intended.code(), arguments);
        }
        if (definition.isOrdinaryFile()) {
            return classify(definition, reader -> readText(reader, definition.text()));
        }
        // To check a file's name, or whether it is a file at all, the validator needs the real file.
        SuiteCase provisional = toSuiteCase(definition, definition.intended(), null);
        folder.write(provisional);
        Path file = folder.root().resolve(provisional.file());
        SuiteCase classified = classify(definition, reader -> reader.read(file));
        if (definition.input() != Input.FOLDER) {
            Files.deleteIfExists(file); // The caller decides whether the case is kept.
        }
        return classified;
    }

    private SuiteCase classify(CaseDefinition definition, Function<CubReader, Result> readWith) {
        boolean isKnownToBeDisputed = definition.intended() == Expectation.DISPUTED;

        Optional<Diagnostic> mandatoryError = firstError(readWith.apply(mandatory));
        if (mandatoryError.isPresent()) {
            Diagnostic error = mandatoryError.get();
            boolean isDisputed = isKnownToBeDisputed
                    || isOpenOnlyToEnclosedSpaces(definition.text(), error)
                    || isAllowedByBonus(definition.text(), error);
            return toSuiteCase(definition, isDisputed ? Expectation.DISPUTED : Expectation.INVALID, error);
        }

        Optional<Diagnostic> pedanticError = firstError(readWith.apply(pedantic));
        boolean isDisputed = isKnownToBeDisputed || pedanticError.isPresent();
        return toSuiteCase(
                definition, isDisputed ? Expectation.DISPUTED : Expectation.VALID, pedanticError.orElse(null));
    }

    /**
     * Returns true if the file would be valid but for floor that lies beside spaces inside the walls. The subject says
     * that spaces are "up to you to handle", so a parser may accept such a file.
     */
    private boolean isOpenOnlyToEnclosedSpaces(String text, Diagnostic error) {
        return error.rule() == Rule.OPEN_MAP
                && readText(mandatory, MapText.fillEnclosedSpaces(text)).isValid();
    }

    /** Returns true if the error is at a map character, or at an identifier, that the program's bonus allows. */
    private boolean isAllowedByBonus(String text, Diagnostic error) {
        Set<String> allowed = folder.setup().bonusWords();
        return error.position()
                .flatMap(at -> text.lines()
                        .skip(at.line() - 1)
                        .findFirst()
                        .map(line -> line.substring(Math.min(line.length(), at.column() - 1))))
                .filter(rest -> !rest.isEmpty())
                .map(rest -> error.rule() == Rule.MAP_CHARACTER ? rest.substring(0, 1) : rest.split(" ", 2)[0] + " ")
                .filter(allowed::contains)
                .isPresent();
    }

    private SuiteCase toSuiteCase(CaseDefinition definition, Expectation expectation, @Nullable Diagnostic error) {
        String file = expectation.code() + "/" + definition.fileName();
        return new SuiteCase(
                definition,
                expectation,
                error == null ? null : error.rule(),
                reasonFor(expectation, error),
                file,
                folder.argumentsFor(definition, file));
    }

    private String reasonFor(Expectation expectation, @Nullable Diagnostic error) {
        if (error == null) {
            return expectation == Expectation.VALID ? "it breaks no rule" : "the subject does not say";
        }
        String place = error.position()
                .map(position ->
                        "line " + (position.line() + folder.setup().extraLines().size()) + ", column "
                                + position.column() + ": ")
                .orElse("");
        return place + error.message();
    }

    /** Returns every rule that the mandatory dialect reports for a text, as an error or as a warning. */
    public Set<Rule> rulesBrokenBy(String text) {
        return readText(mandatory, text).diagnostics().stream()
                .map(Diagnostic::rule)
                .collect(Collectors.toSet());
    }

    private Result readText(CubReader reader, String text) {
        return reader.read("", new ByteArrayInputStream(folder.toFileContent(text)));
    }

    private static Optional<Diagnostic> firstError(Result result) {
        return result.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Severity.ERROR)
                .findFirst();
    }
}
