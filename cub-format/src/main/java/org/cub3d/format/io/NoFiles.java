package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import org.cub3d.format.TextureResolver;

/** The resolver for text that is not a file, and so has no folder of its own. It opens nothing. */
public final class NoFiles implements TextureResolver {
    public static final NoFiles INSTANCE = new NoFiles();

    /** The help for any diagnostic about a path that this resolver was asked for. */
    public static final String HELP = "pass a resolver to the reader, or call textOnly() to check only the text";

    private NoFiles() {}

    @Override
    public InputStream open(String path) throws IOException {
        throw new IOException("text that is not a file can use only built-in textures");
    }
}
