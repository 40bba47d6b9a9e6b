package org.cub3d.tools.tester;

import java.io.IOException;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.suite.SuiteCase;

/** Runs the program on one case at a time, with the time limit that suits the case. */
record CaseRunner(Program program, TimeLimits limits) {
    CaseResult run(SuiteCase suiteCase) throws IOException, InterruptedException {
        return new CaseResult(suiteCase, program.run(suiteCase.arguments(), limits.forCase(suiteCase)));
    }
}
