package org.cub3d.raycast.paint;

import org.cub3d.raycast.paint.pixel.PixelLoops;

/** Loads the vector loops, if the JVM has the Vector API. */
public final class VectorLoader {
    private static final String API_CLASS = "jdk.incubator.vector.IntVector";
    private static final String LOOPS_CLASS = "org.cub3d.raycast.paint.vector.VectorLoops";

    private VectorLoader() {}

    /** Returns true if the JVM has the Vector API. This is quick, because it initialises nothing. */
    static boolean isAvailable() {
        try {
            Class<?> api = Class.forName(API_CLASS, false, VectorLoader.class.getClassLoader());
            // A "requires" in module-info.java would make the compiler of every user warn about an incubating module.
            VectorLoader.class.getModule().addReads(api.getModule());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** Returns true if the JVM has an optimising compiler, without which the Vector API is never fast. */
    static boolean hasOptimizingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return !mode.contains("interpreted") && !mode.contains("emulated-client");
    }

    /** Creates the vector loops. The JVM must have the Vector API. {@code VectorLoops} explains the argument. */
    public static PixelLoops load(boolean ignoresCost) {
        try {
            return Class.forName(LOOPS_CLASS)
                    .asSubclass(PixelLoops.class)
                    .getConstructor(boolean.class)
                    .newInstance(ignoresCost);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector loops cannot be loaded", e);
        }
    }
}
