package org.cub3d.format.tester;

import java.io.IOException;

/** Runs the program on one case at a time, with the time limit that suits the case. */
record CaseRunner(Program program, TimeLimits limits) {
    CaseResult run(SuiteCase suiteCase) throws IOException, InterruptedException {
        return new CaseResult(suiteCase, program.run(suiteCase.arguments(), limits.forCase(suiteCase)));
    }
}
