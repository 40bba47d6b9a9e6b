package org.cub3d.tools.evaluation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.project.DebugBuild;
import org.cub3d.tools.project.DebugBuild.Checker;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.x11.TestScreen;
import org.jspecify.annotations.Nullable;

/**
 * What the checks of a running program share.
 *
 * @param program the program as its Makefile builds it
 * @param debug its second build, if there is one
 * @param folder where the maps go. It is inside the copy, so that their paths are as plain as a student's own
 */
record Bench(Path program, DebugBuild.@Nullable Product debug, FoundSetup found, TestScreen screen, Path folder) {
    /** Returns the second build, if its memory errors can be seen. */
    Optional<DebugBuild.Product> checked() {
        return Optional.ofNullable(debug).filter(product -> product.checker() != Checker.NONE);
    }

    ExternalProgram open(List<String> command) throws IOException {
        return new ExternalProgram(command, found.setup().runIn(folder), screen.name());
    }
}
