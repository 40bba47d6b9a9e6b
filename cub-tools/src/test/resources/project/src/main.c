#include "cub3d.h"

enum { KEY_PRESS = 2, EXPOSE = 12, DESTROY = 17, ESCAPE = 65307, LEFT = 65361, RIGHT = 65363 };

void finish(Game *game, const char *error) {
    if (error) printf("Error\n");
    if (error) printf("%s\n", error);
    for (int side = 0; side < 4; side++)
        if (game->walls[side].image) mlx_destroy_image(game->mlx, game->walls[side].image);
    if (game->frame.image) mlx_destroy_image(game->mlx, game->frame.image);
    if (game->window) mlx_destroy_window(game->mlx, game->window);
    if (game->mlx) mlx_destroy_display(game->mlx);
    free(game->mlx);
    free(game->lengths);
    free(game->rows);
    free(game->text);
    exit(error != NULL);
}

static int close_window(int unused, void *game) {
    (void) unused;
    finish(game, NULL);
}

static int press(int key, void *data) {
    Game *game = data;
    double ahead = (key == 'w') - (key == 's'), right = (key == 'd') - (key == 'a');
    double dx = ahead * sin(game->heading) + right * cos(game->heading);
    double dy = right * sin(game->heading) - ahead * cos(game->heading);
    if (key == ESCAPE) finish(game, NULL);
    if (cell(game, game->x + 0.3 * dx, game->y + 0.3 * dy) == '0') game->x += 0.2 * dx, game->y += 0.2 * dy;
    game->heading += 0.1 * ((key == RIGHT) - (key == LEFT));
    return draw(0, game);
}

static void adopt(Game *game, Picture *picture, void *image) {
    int unused;
    if (!(picture->image = image)) finish(game, "a texture cannot be loaded");
    picture->pixels = (unsigned *) mlx_get_data_addr(image, &unused, &unused, &unused);
}

int main(int argc, char **argv) {
    Game game = {0};
    if (argc != 2) finish(&game, "name one map");
    parse(&game, argv[1]);
    if (!(game.mlx = mlx_init())) finish(&game, "there is no display");
    for (Picture *wall = game.walls; wall < game.walls + 4; wall++)
        adopt(&game, wall, mlx_xpm_file_to_image(game.mlx, game.values[wall - game.walls], &wall->width, &wall->height));
    adopt(&game, &game.frame, mlx_new_image(game.mlx, WIDTH, HEIGHT));
    game.window = mlx_new_window(game.mlx, WIDTH, HEIGHT, "cub3D");
    mlx_hook(game.window, KEY_PRESS, 1, press, &game);
    mlx_hook(game.window, EXPOSE, 1 << 15, draw, &game);
    mlx_hook(game.window, DESTROY, 0, close_window, &game);
    return mlx_loop(game.mlx);
}
