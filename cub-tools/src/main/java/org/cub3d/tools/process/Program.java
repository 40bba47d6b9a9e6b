package org.cub3d.tools.process;

import java.io.IOException;
import java.util.List;

/** The program under test. {@link ExternalProgram} is the real one, and our own tests supply simulated ones. */
public interface Program {
    /** Runs the program once, and stops it if it reaches the time limit. Several threads may call this at once. */
    RunResult run(List<String> arguments, TimeLimit timeLimit) throws IOException, InterruptedException;

    /** Returns a shell command that runs the program when a case's arguments are added to it. */
    String shellCommand();

    /** Returns this program as a game, for which exiting with 0 is no way to accept a map. */
    default Program asGame() {
        Program plain = this;
        return new Program() {
            @Override
            public RunResult run(List<String> arguments, TimeLimit timeLimit) throws IOException, InterruptedException {
                return plain.run(arguments, timeLimit).asGame();
            }

            @Override
            public String shellCommand() {
                return plain.shellCommand();
            }
        };
    }
}
