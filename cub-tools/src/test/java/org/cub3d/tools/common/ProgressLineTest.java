package org.cub3d.tools.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void redirectedOutputGetsALineNowAndThen() {
        StringWriter err = new StringWriter();
        AtomicLong nanos = new AtomicLong();
        ProgressLine progress = new ProgressLine(new PrintWriter(err), false, nanos::get);

        for (int finished = 1; finished <= 40; finished++) {
            nanos.set(TimeUnit.SECONDS.toNanos(finished));
            progress.show(finished, 40, "cases");
        }
        progress.close();

        assertThat(err.toString().lines()).containsExactly("15 of 40 cases (15 s)", "30 of 40 cases (30 s)");
    }
}
