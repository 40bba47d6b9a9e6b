#include "cub3d.h"

static void draw_column(Game *game, int column) {
    double across = 0.66 * (2 * (column + 0.5) / WIDTH - 1), depth;
    double dx = sin(game->heading) + across * cos(game->heading), dy = across * sin(game->heading) - cos(game->heading);
    int x = game->x, y = game->y, side;
    do {
        double to_x = dx == 0 ? INFINITY : (x + (dx > 0) - game->x) / dx;
        double to_y = dy == 0 ? INFINITY : (y + (dy > 0) - game->y) / dy;
        depth = fmax(0.001, fmin(to_x, to_y));
        side = to_x < to_y ? (dx > 0 ? EAST : WEST) : (dy > 0 ? SOUTH : NORTH);
        x += (side == EAST) - (side == WEST);
        y += (side == SOUTH) - (side == NORTH);
    } while (cell(game, x, y) == '0');

    Picture *wall = &game->walls[side];
    double along = side >= WEST ? game->y + depth * dy : game->x + depth * dx;
    int u = (int) ((along - floor(along)) * wall->width) % wall->width;
    if (side == SOUTH || side == WEST) u = wall->width - 1 - u;
    for (int row = 0; row < HEIGHT; row++) {
        double v = 0.5 + (row + 0.5 - HEIGHT / 2) * depth / HEIGHT;
        game->frame.pixels[row * WIDTH + column] =
            v < 0 ? game->ceiling : v >= 1 ? game->floor : wall->pixels[(int) (v * wall->height) * wall->width + u];
    }
}

int draw(int unused, void *data) {
    Game *game = data;
    for (int column = 0; column < WIDTH; column++) draw_column(game, column);
    mlx_put_image_to_window(game->mlx, game->window, game->frame.image, 0, 0);
    return unused;
}
