package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.cub3d.format.AtomicFile;
import org.cub3d.format.Cub;
import org.cub3d.format.CubReader;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Dialect;
import org.cub3d.format.Result;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.TestCase;
import org.cub3d.format.TestSuite;
import org.cub3d.format.io.RegularFiles;
import org.jspecify.annotations.Nullable;

/** Writes cases into a folder, each under what the validator makes of it. */
public final class SuiteFolder {

    final Path root;
    /** Where programs run. */
    final Path workingDirectory;

    private final TestSuite.ImageType type;
    private final CubReader mandatory;

    public SuiteFolder(Path folder, @Nullable Path workingDirectory, TestSuite.ImageType type) throws IOException {
        this.root = Files.createDirectories(folder).toRealPath();
        this.workingDirectory = workingDirectory == null ? root : workingDirectory.toRealPath();
        this.type = type;
        this.mandatory = Cub.reader()
                .dialect(Dialect.MANDATORY)
                .resolver(path -> RegularFiles.open(this.workingDirectory.resolve(path)));
        SuiteTextures.write(root.resolve("textures"), type);
    }

    /** A case, written or not yet. */
    public record Written(
            Draft draft,
            TestCase.Expectation expectation,
            @Nullable Rule rule,
            String reason,
            String file,
            List<String> arguments) {}

    /** Judges a case, and writes it unless a rule is asked for that it is not about. */
    public Optional<Written> write(Draft draft, @Nullable Rule only) throws IOException {
        Written judged = judge(draft);
        if (only != null && judged.rule() != only) {
            return Optional.empty();
        }
        write(judged);
        return Optional.of(judged);
    }

    void write(Written judged) throws IOException {
        Path file = root.resolve(judged.file());
        Files.createDirectories(
                judged.draft().shape() == Draft.Shape.FOLDER
                        ? file
                        : root.resolve(judged.expectation().code()));
        if (judged.draft().shape() == Draft.Shape.FILE || judged.draft().shape() == Draft.Shape.TWO_ARGUMENTS) {
            AtomicFile.replace(file, bytesOf(judged.draft().text()));
        }
    }

    Written judge(Draft draft) throws IOException {
        if (draft.shape() == Draft.Shape.NO_ARGUMENT || draft.shape() == Draft.Shape.EMPTY_ARGUMENT) {
            return new Written(
                    draft,
                    draft.intent(),
                    null,
                    "no map is named",
                    draft.intent().code(),
                    draft.shape() == Draft.Shape.NO_ARGUMENT ? List.of() : List.of(""));
        }
        // The name and the kind of file count too, and only a real one has those.
        boolean isAboutTheFile =
                draft.shape() != Draft.Shape.FILE || !draft.file().equals(draft.name() + ".cub");
        Written placed = placed(draft, draft.intent(), Optional.empty());
        if (isAboutTheFile) {
            write(placed);
        }
        Function<CubReader, Optional<Diagnostic>> faultIn = reader ->
                firstError(isAboutTheFile ? reader.read(root.resolve(placed.file())) : read(reader, draft.text()));
        Optional<Diagnostic> refusal = faultIn.apply(mandatory);
        Optional<Diagnostic> fault = refusal.or(
                () -> faultIn.apply(mandatory.dialect(Dialect.PEDANTIC).allow(Rule.NOT_XPM)));
        boolean isOpenQuestion = draft.intent() == TestCase.Expectation.DISPUTED
                || (fault.isPresent() && (refusal.isEmpty() || onlyHasSpacesInside(draft.text(), fault.get())));
        return placed(
                draft,
                isOpenQuestion
                        ? TestCase.Expectation.DISPUTED
                        : fault.isPresent() ? TestCase.Expectation.INVALID : TestCase.Expectation.VALID,
                fault);
    }

    private Written placed(Draft draft, TestCase.Expectation expectation, Optional<Diagnostic> fault) {
        String file = expectation.code() + "/" + draft.file();
        String argument =
                workingDirectory.equals(root) ? file : root.resolve(file).toString();
        String reason = fault.map(found -> found.position()
                                .map(at -> "line " + at.line() + ", column " + at.column() + ": ")
                                .orElse("")
                        + found.message())
                .orElse(expectation == TestCase.Expectation.VALID ? "it breaks no rule" : "the subject does not say");
        return new Written(
                draft,
                expectation,
                fault.map(Diagnostic::rule).orElse(null),
                reason,
                file,
                Collections.nCopies(draft.shape() == Draft.Shape.TWO_ARGUMENTS ? 2 : 1, argument));
    }

    /** The subject leaves spaces "up to you to handle", so floor beside one that the walls enclose is not settled. */
    private boolean onlyHasSpacesInside(String text, Diagnostic fault) {
        return fault.rule() == Rule.OPEN_MAP
                && read(mandatory, EnclosedSpaces.walledUp(text)).isValid();
    }

    Set<Rule> rulesBrokenBy(String text) {
        return read(mandatory, text).diagnostics().stream()
                .map(Diagnostic::rule)
                .collect(Collectors.toSet());
    }

    private Result read(CubReader reader, String text) {
        return reader.read("", new ByteArrayInputStream(bytesOf(text)));
    }

    private static Optional<Diagnostic> firstError(Result result) {
        return result.diagnostics().stream()
                .filter(fault -> fault.severity() == Severity.ERROR)
                .findFirst();
    }

    byte[] bytesOf(String text) {
        String folder =
                workingDirectory.relativize(root.resolve("textures")).toString().replace(File.separatorChar, '/');
        // The text has a character for each byte, so the folder's name must too.
        String spelled = new String(folder.getBytes(UTF_8), ISO_8859_1);
        return text.replace(".xpm", "." + type.code())
                .replace("textures/", spelled + "/")
                .getBytes(ISO_8859_1);
    }

    /** A tab-separated list of the cases, for a script of one's own. */
    public void writeIndex(List<Written> cases) throws IOException {
        StringBuilder index = new StringBuilder("name\texpected\targuments\trule\treason\n");
        for (Written each : cases) {
            index.append(String.join(
                            "\t",
                            each.draft().name(),
                            each.expectation().code(),
                            Shell.words(each.arguments()),
                            each.rule() == null ? "-" : each.rule().code(),
                            each.reason()))
                    .append('\n');
        }
        AtomicFile.replace(root.resolve("index.tsv"), index.toString().getBytes(UTF_8));
    }
}
