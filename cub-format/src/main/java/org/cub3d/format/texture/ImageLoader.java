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

/**
 * Opens and decodes images for one map. A file is decoded once, however many lines name it and however they spell it.
 */
public final class ImageLoader {
    /** Eight textures of the largest size, which is all that a map with no legend can name. */
    public static final long MAX_TEXELS = 8L * Pixels.MAX_SIDE * Pixels.MAX_SIDE;

    public final TextureResolver resolver;

    private final Map<String, ImageFile> byPath = new HashMap<>();
    private final Map<Object, ImageFile> byFile = new HashMap<>();

    public ImageLoader(TextureResolver resolver) {
        this.resolver = resolver;
    }

    /** Goes by their headers, so that nothing is decoded for a level that will be refused. */
    boolean areTooLargeTogether(Collection<String> paths) {
        if (paths.size() <= MAX_TEXELS / Pixels.MAX_SIDE / Pixels.MAX_SIDE) {
            return false;
        }
        Map<Object, Long> areas = new HashMap<>();
        for (String typed : paths) {
            String path = Resolvers.opens(resolver, typed)
                    ? typed
                    : PathRepair.find(resolver, typed).map(PathRepair::path).orElse(typed);
            areas.computeIfAbsent(Resolvers.identity(resolver, path), file -> area(path));
        }
        return areas.values().stream().mapToLong(Long::longValue).sum() > MAX_TEXELS;
    }

    private long area(String path) {
        try {
            byte[] file = read(path);
            return formatOf(path, file).area(file);
        } catch (IOException | OutOfMemoryError e) {
            return 0; // Loading it will say what is wrong.
        }
    }

    ImageFile load(String path) {
        return byPath.computeIfAbsent(path, this::loadOrRepair);
    }

    private ImageFile loadOrRepair(String path) {
        ImageFile file = open(path);
        Optional<Surface> builtIn = file.missing() == null ? Optional.empty() : BuiltInTextures.named(path);
        if (builtIn.isPresent()) {
            return new ImageFile(file.missing(), null, ImageFormat.XPM, null, BuiltInTextures.of(builtIn.get()));
        }
        Optional<PathRepair> repair = file.missing() == null ? Optional.empty() : PathRepair.find(resolver, path);
        ImageFile meant = repair.map(found -> open(found.path())).orElse(file);
        return new ImageFile(file.missing(), repair.orElse(null), meant.format(), meant.unusable(), meant.pixels());
    }

    private ImageFile open(String path) {
        return byFile.computeIfAbsent(Resolvers.identity(resolver, path), identity -> decode(path));
    }

    private ImageFile decode(String path) {
        ImageFormat format = null;
        try {
            byte[] file = read(path);
            format = formatOf(path, file);
            return new ImageFile(null, null, format, null, RecentImages.decode(format, file));
        } catch (ImageException e) {
            return new ImageFile(null, null, format, e, null);
        } catch (OutOfMemoryError e) {
            return new ImageFile(null, null, format, ImageException.outOfMemory(), null);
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
