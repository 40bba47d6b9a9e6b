package org.cub3d.raycast.draw;

/** The largest frame that a band's buffers can serve, and the most columns of it that the band is given. */
record Capacity(int frameWidth, int frameHeight, int bandWidth) {
    int rows() {
        return (frameHeight + 1) / 2;
    }
}
