package org.cub3d.tools.common;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.ConsoleAppender;
import org.slf4j.Logger;

/**
 * The log that {@code --verbose} writes to stderr. Logback is loaded only when this class is first used.
 *
 * <p>The log has its own Logback context instead of the global one, so it cannot affect the logging of a program that
 * has this jar on its class path. It is configured in code, because reading XML would double Logback's start-up time.
 */
final class VerboseLog {
    static final Logger LOGGER = createLogger();

    private VerboseLog() {}

    private static Logger createLogger() {
        LoggerContext context = new LoggerContext();
        context.setMDCAdapter(new LogbackMDCAdapter()); // Logback cannot write an event without one.

        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern("%d{HH:mm:ss.SSS} %-5level %msg%n");
        encoder.start();

        ConsoleAppender<ILoggingEvent> stderr = new ConsoleAppender<>();
        stderr.setContext(context);
        stderr.setTarget("System.err");
        stderr.setEncoder(encoder);
        stderr.start();

        context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(stderr);
        context.start();
        return context.getLogger("cub3D");
    }
}
