package org.cub3d.raycast.draw;

import org.cub3d.format.Texture;

/** A sprite's frames, with the transparent margins of each texel row measured so that they can be skipped. */
public final class Cutout {
    final Texture texture;
    final int frameCount;
    final int width;
    final int height;
    private final int[] firstVisible;
    private final int[] endOfVisible;

    public Cutout(Texture texture) {
        this.texture = texture;
        this.frameCount = texture.frameCount();
        this.width = texture.width() / frameCount;
        this.height = texture.height();
        this.firstVisible = new int[frameCount * height];
        this.endOfVisible = new int[frameCount * height];
        for (int line = 0; line < firstVisible.length; line++) {
            int frameStart = line / height * width;
            int first = 0;
            int end = width;
            while (end > 0 && texture.texel(frameStart + end - 1, line % height) == 0) {
                end--;
            }
            while (first < end && texture.texel(frameStart + first, line % height) == 0) {
                first++;
            }
            firstVisible[line] = first;
            endOfVisible[line] = end;
        }
    }

    int firstVisible(int frame, int y) {
        return firstVisible[frame * height + y];
    }

    int endOfVisible(int frame, int y) {
        return endOfVisible[frame * height + y];
    }
}
