package org.cub3d.swing;

import org.slf4j.Logger;

/**
 * Adds the Vector API to the running JVM, so that the engine can use it.
 *
 * <p>The usual way is the option {@code --add-modules}. But with that, the JVM prints a warning before an error message
 * could start with "Error", and every command starts more slowly. So the game asks the JVM's own module loader instead.
 * That is an internal class, which the manifest of {@code cub3d.jar} makes accessible.
 */
final class VectorModule {
    private VectorModule() {}

    /** Call this before the first renderer is created. If it fails, the game draws the same pictures more slowly. */
    static void load(Logger log) {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            log.debug("The Vector API is loaded.");
        } catch (ReflectiveOperationException e) {
            log.debug(
                    "The Vector API is not available: {}",
                    e.getCause() == null ? e : e.getCause().toString());
        }
    }
}
