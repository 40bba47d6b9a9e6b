package org.cub3d.format.texture;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cub3d.format.Surface;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.recovery.PathGuess;

/** Opens and decodes the images of one map. Each file is decoded once, however many paths lead to it. */
public final class ImageLoader {
    /** A map with no legend can name at most this many textures. */
    private static final int SURFACE_COUNT = 8;

    /** The limit on all of a level's textures together. It never affects a map with no legend. */
    public static final long MAX_TEXELS = (long) SURFACE_COUNT * Pixels.MAX_SIDE * Pixels.MAX_SIDE;

    public final TextureResolver resolver;
    private final Map<String, ImageFile> byPath = new HashMap<>();
    private final Map<Object, ImageFile> byIdentity = new HashMap<>();

    public ImageLoader(TextureResolver resolver) {
        this.resolver = resolver;
    }

    /** Takes the sizes from the images' headers, so that nothing is decoded for a level that will be rejected. */
    boolean areTooLargeTogether(Collection<String> paths) {
        if (paths.size() <= SURFACE_COUNT) {
            return false;
        }
        Map<Object, Long> texelsByIdentity = new HashMap<>();
        for (String typed : paths) {
            String path = Resolvers.canOpen(resolver, typed)
                    ? typed
                    : PathGuess.find(resolver, typed).map(PathGuess::path).orElse(typed);
            texelsByIdentity.computeIfAbsent(Resolvers.identity(resolver, path), identity -> countTexels(path));
        }
        return texelsByIdentity.values().stream().mapToLong(Long::longValue).sum() > MAX_TEXELS;
    }

    /** Returns 0 for a file that cannot be read. Loading it will report the reason. */
    private long countTexels(String path) {
        try {
            return ImageException.ifOutOfMemory(() -> {
                byte[] file = read(path);
                return formatOf(path, file).pixelCount(file);
            });
        } catch (IOException e) {
            return 0;
        }
    }

    ImageFile load(String path) {
        return byPath.computeIfAbsent(path, this::openOrSubstitute);
    }

    /** If a path does not open, tries the built-in texture of that name, and then a similar path. */
    private ImageFile openOrSubstitute(String path) {
        ImageFile file = open(path);
        if (file.openError() == null) {
            return file;
        }
        Optional<Surface> builtIn = BuiltInTextures.surfaceOfPath(path);
        if (builtIn.isPresent()) {
            return new ImageFile(file.openError(), null, ImageFormat.XPM, null, BuiltInTextures.of(builtIn.get()));
        }
        Optional<PathGuess> guess = PathGuess.find(resolver, path);
        if (guess.isEmpty()) {
            return file;
        }
        if (guess.get().isOnlyAHint(path)) {
            return new ImageFile(file.openError(), guess.get(), null, null, null);
        }
        ImageFile other = open(guess.get().path());
        return new ImageFile(file.openError(), guess.get(), other.format(), other.decodeError(), other.pixels());
    }

    private ImageFile open(String path) {
        return byIdentity.computeIfAbsent(Resolvers.identity(resolver, path), identity -> decode(path));
    }

    private ImageFile decode(String path) {
        ImageFormat format = null;
        try {
            byte[] file = ImageException.ifOutOfMemory(() -> read(path));
            ImageFormat found = formatOf(path, file);
            format = found;
            Pixels pixels = ImageException.ifOutOfMemory(() -> ImageCache.decode(found, file));
            return new ImageFile(null, null, format, null, pixels);
        } catch (ImageException e) {
            return new ImageFile(null, null, format, e, null);
        } catch (IOException e) {
            return new ImageFile(e, null, null, null, null);
        }
    }

    private byte[] read(String path) throws IOException {
        return Resolvers.read(resolver, path, ImageFormat.MAX_BYTES).orElseThrow(ImageException::fileTooLarge);
    }

    private static ImageFormat formatOf(String path, byte[] file) {
        return ImageFormat.bySignature(file)
                .or(() -> ImageFormat.byExtension(path))
                .orElse(ImageFormat.XPM);
    }
}
