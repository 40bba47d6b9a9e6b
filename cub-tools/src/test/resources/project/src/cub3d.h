#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../mlx/mlx.h"

enum { WIDTH = 320, HEIGHT = 240, MAX_FILE = 1 << 23 };
enum { NORTH, SOUTH, WEST, EAST, FLOOR, CEILING, IDENTIFIERS };

typedef struct {
    void *image;
    unsigned *pixels;
    int width, height;
} Picture;

typedef struct {
    char *text, *values[IDENTIFIERS], **rows;
    int *lengths, row_count;
    unsigned floor, ceiling;
    double x, y, heading;
    void *mlx, *window;
    Picture walls[4], frame;
} Game;

_Noreturn void finish(Game *game, const char *error);
void parse(Game *game, const char *path);
char cell(Game *game, int x, int y);
int draw(int unused, void *game);
