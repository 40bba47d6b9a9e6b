package org.cub3d.raycast.paint.sprite;

import org.cub3d.format.Heights;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.cast.BoxRay;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.box.FacePainter;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.PixelPatch;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.texture.BoxTexture;
import org.cub3d.raycast.paint.texture.BoxTextures;
import org.cub3d.raycast.paint.view.Occluders;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.view.Windows;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Terrain;
import org.cub3d.raycast.world.WorldState;

/**
 * Paints bars and see-through doors. Unlike a sprite, a panel has a different depth in each column, so it has no one
 * place in the order from far to near. {@link SpritePainter} therefore asks for the panels behind each sprite before it
 * paints that sprite. Adjacent columns that show one panel are painted together, as a face that has alpha.
 */
final class PanelPainter {
    private final WorldState world;
    private final View view;
    private final BoxTextures textures;
    private final Occluders occluders;
    private final PanelStacks stacks;
    private final CellLight light;
    private final PixelPatch patch;
    private final FacePainter facePainter;

    // The panel that is being painted.
    private int face;
    private double distanceToPlane;
    private double bottom;
    private double top;

    PanelPainter(
            WorldState world,
            View view,
            BoxTextures textures,
            Occluders occluders,
            PanelStacks stacks,
            CellLight light) {
        this.world = world;
        this.view = view;
        this.textures = textures;
        this.occluders = occluders;
        this.stacks = stacks;
        this.light = light;
        this.patch = new PixelPatch(stacks.maxWidth(), Frame.MAX_SIDE);
        this.facePainter = new FacePainter(view, light, patch, new Scratch(stacks.maxWidth()));
    }

    /**
     * Paints the panels in a range of columns that are beyond a depth, and have not yet been painted. Returns true if
     * any is animated.
     */
    boolean paintBehind(double depth, int from, int to) {
        boolean sawAnimation = false;
        for (int column = from; column < to; column++) {
            while (moveToPanelBehind(depth, column)) {
                int end = column;
                do {
                    stacks.removeFarthest(end++);
                } while (end < to && !stacks.isEmpty(end) && stacks.farthest(end) == face && findDepth(end) > depth);
                paintVisibleParts(column, end);
                sawAnimation |= texture().frameCount() > 1;
            }
        }
        return sawAnimation;
    }

    /** Does the same for one pixel, but paints nothing. It returns the label that the pixel would then have. */
    int labelBehind(double depth, int column, int row, int background) {
        int label = background;
        for (; moveToPanelBehind(depth, column); stacks.removeFarthest(column)) {
            patch.from = column;
            patch.to = column + 1;
            Windows windows = visibleRows(column);
            for (int i = 0; i < windows.count(); i++) {
                if (row >= windows.top(i)
                        && row < windows.bottom(i)
                        && facePainter.covers(row, face, Face.leftEdge(face, world), bottom, texture())) {
                    label = kind().symbol;
                }
            }
        }
        return label;
    }

    /** Moves to a column's farthest panel, and returns true if there is one and it is beyond a depth. */
    private boolean moveToPanelBehind(double depth, int column) {
        if (stacks.isEmpty(column)) {
            return false;
        }
        face = stacks.farthest(column);
        double distance = Math.abs(Face.plane(face, world) - (Face.isEastOrWest(face) ? view.x() : view.y()));
        distanceToPlane = Math.max(BoxRay.MIN_DISTANCE, distance);
        Heights space = world.terrain.at(Face.cell(face));
        bottom = space.level();
        top = Math.min(space.roof(), bottom + Terrain.DOOR_HEIGHT);
        return findDepth(column) > depth;
    }

    private double findDepth(int column) {
        double slope = view.slope(column);
        facePainter.depths[column] =
                distanceToPlane / Math.abs(Face.isEastOrWest(face) ? view.rayX(slope) : view.rayY(slope));
        return facePainter.depths[column];
    }

    /** As for a sprite, each pass paints one window of every column. */
    private void paintVisibleParts(int from, int to) {
        if (view.isLit()) {
            light.moveInFrontOf(face);
        }
        int passes = 1;
        for (int pass = 0; pass < passes; pass++) {
            for (int column = from; column < to; column++) {
                patch.from = column;
                for (; column < to; column++) {
                    Windows windows = visibleRows(column);
                    if (windows.count() <= pass) {
                        break;
                    }
                    passes = Math.max(passes, windows.count());
                    patch.tops[column] = windows.top(pass);
                    patch.bottoms[column] = windows.bottom(pass);
                }
                patch.to = column;
                if (patch.from < column) {
                    facePainter.paint(face, Face.leftEdge(face, world), bottom, texture(), kind().symbol);
                }
            }
        }
    }

    private Windows visibleRows(int column) {
        double depth = facePainter.depths[column];
        double scale = view.focalLength() / depth;
        return occluders.visibleRows(column, depth, view.rowAt(top, scale), view.rowAt(bottom, scale));
    }

    private Kind kind() {
        return world.tiles.kind(Face.cell(face));
    }

    private BoxTexture texture() {
        return textures.face(kind(), Face.orientation(face));
    }
}
