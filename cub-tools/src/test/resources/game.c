/*
 * A small cub3D game on plain Xlib, for testing the playtest command. It reads only the maps that playtest writes.
 *
 *   game TRAIT,TRAIT,... MAP.cub
 *
 * With the trait "none" it is correct. Each other trait plants a bug, or makes a choice that the subject allows.
 * Search for has("...") to find them. Build it with: cc -O2 game.c -lX11 -lpng -lm
 */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <math.h>
#include <png.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SIDE = 64, MAX_SIDE = 128, MAX_ROWS = 32 };
enum { NORTH, SOUTH, WEST, EAST };
enum { FORWARD, BACK, LEFT, RIGHT, TURN_LEFT, TURN_RIGHT, ACTIONS };

static char traits[512];
static char map[MAX_ROWS][MAX_ROWS];
static int rows;
static unsigned textures[4][SIDE * SIDE], floor_color, ceiling_color;
static double player_x, player_y, heading; /* The heading is in radians, clockwise from north. */
static int width = 640, height = 480, is_down[ACTIONS], keys_down, is_past_title, is_escape_down;
static Display *display;
static Window window;
static XImage *image;
static void *volatile kept;

static int has(const char *trait) {
    char word[64];
    snprintf(word, sizeof word, ",%s,", trait);
    return strstr(traits, word) != NULL;
}

static void fail(const char *message) {
    fprintf(stderr, "Error\n%s\n", message);
    exit(1);
}

static void load_png(const char *path, unsigned *texels) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path) || png.width != SIDE || png.height != SIDE)
        fail("a texture must be a PNG of 64x64 pixels");
    png.format = PNG_FORMAT_BGRA;
    png_image_finish_read(&png, NULL, texels, 0, NULL);
}

/* A texture of another size is scaled, or with "fixed-texture-size" is cut or repeated. */
static void load_xpm(const char *path, unsigned *texels) {
    FILE *file = fopen(path, "r");
    static char lines[MAX_SIDE][2 * MAX_SIDE];
    unsigned palette[256] = {0}, color;
    char line[2 * MAX_SIDE], symbol;
    int side = 0, count = 0;
    while (file && fgets(line, sizeof line, file)) {
        if (sscanf(line, "\"%c c #%x", &symbol, &color) == 2) palette[(unsigned char) symbol] = color;
        else if (side == 0) sscanf(line, "\"%d", &side);
        else if (count < MAX_SIDE && line[0] == '"') strcpy(lines[count++], line + 1);
    }
    if (side == 0 || count != side) fail("a texture must be an XPM of at most 128x128 pixels");
    int scale = has("fixed-texture-size") ? SIDE : side;
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i] = palette[(unsigned char) lines[i / SIDE * scale / SIDE % side][i % SIDE * scale / SIDE % side]];
    fclose(file);
}

static void load_map(const char *path) {
    FILE *file = fopen(path, "r");
    char line[512], name[512];
    unsigned r, g, b;
    if (!file) fail("the map cannot be opened");
    for (int side = 0; fgets(line, sizeof line, file);) {
        if (side < 4 && sscanf(line, "%*s %511s", name) == 1) {
            (has("png-only") ? load_png : load_xpm)(name, textures[side++]);
        } else if (sscanf(line + 1, " %u,%u,%u", &r, &g, &b) == 3) {
            int is_floor = (line[0] == 'F') != has("floor-ceiling-swapped");
            *(is_floor ? &floor_color : &ceiling_color) = has("bgr") ? b << 16 | g << 8 | r : r << 16 | g << 8 | b;
        } else if (line[0] == '1' && rows < MAX_ROWS) {
            const char *compass = has("east-west-spawn") ? "NWSE" : "NESW";
            char *spawn = strpbrk(line, compass);
            if (spawn) {
                player_x = spawn - line + (has("corner-spawn") ? 0.01 : 0.5);
                player_y = rows + (has("corner-spawn") ? 0.3 : 0.5);
                heading = (strchr(compass, *spawn) - compass) * M_PI / 2;
            }
            sscanf(line, "%31s", map[rows++]);
        }
    }
    fclose(file);
}

static int is_outside(int x, int y) {
    return x < 0 || y < 0 || x >= rows || y >= rows;
}

static int is_wall(int x, int y) {
    if (is_outside(x, y) && has("crash-outside")) raise(SIGSEGV);
    while (is_outside(x, y) && has("freeze-outside")) pause();
    return is_outside(x, y) || map[y][x] == '1';
}

/* Blends a colour toward another. The share of the colour that stays is from 0 to 1. */
static unsigned fade(unsigned color, double share, unsigned fog) {
    unsigned faded = 0;
    for (int shift = 0; shift < 24; shift += 8)
        faded |= (unsigned) ((color >> shift & 255) * share + (fog >> shift & 255) * (1 - share)) << shift;
    return faded;
}

static void fill(int left, int top, int right, int bottom, unsigned color) {
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) ((unsigned *) image->data)[y * width + x] = color;
}

static void draw_column(int column, double field_of_view) {
    double across = (2 * (column + 0.5) / width - 1) * (has("mirrored-world") ? -1 : 1);
    double angle = has("even-angles") ? across * field_of_view / 2 : atan(across * tan(field_of_view / 2));
    double dx = sin(heading + angle), dy = -cos(heading + angle), length;
    int x = floor(player_x), y = floor(player_y), side;
    do {
        double to_x = dx == 0 ? INFINITY : (x + (dx > 0) - player_x) / dx;
        double to_y = dy == 0 ? INFINITY : (y + (dy > 0) - player_y) / dy;
        length = fmin(to_x, to_y);
        side = to_x < to_y ? (dx > 0 ? EAST : WEST) : (dy > 0 ? SOUTH : NORTH);
        x += (side == EAST) - (side == WEST);
        y += (side == SOUTH) - (side == NORTH);
    } while (!is_wall(x, y));

    double depth = fmax(1e-3, length * (has("fisheye") ? 1 : cos(angle)));
    double tall = (has("square-pixels") ? width / 2 / tan(field_of_view / 2) : height) / depth;
    double along = side >= WEST ? player_y + length * dy : player_x + length * dx;
    int u = (int) ((along - floor(along)) * SIDE) % SIDE;
    if ((side == SOUTH || side == WEST) && !has("mirrored-textures")) u = SIDE - 1 - u;
    if (has("missing-wall") && side == EAST) tall = 1e-9;
    if (has("squeezed-texture")) tall = fmin(tall, height);
    double top = has("sliding-texture") ? fmax(0, (height - tall) / 2) : (height - tall) / 2;
    int texture = has("north-face") || (has("half-swapped-sides") && side >= WEST) ? side ^ 1 : side;
    if (has("two-textures")) texture &= 2;

    unsigned texels[SIDE];
    double share = (has("shading") && side >= WEST ? 0.5 : 1) * (has("fog") || has("blue-fog") ? fmax(0, 1 - depth / 9) : 1);
    unsigned fog = has("blue-fog") ? 0x87CEEB : 0x282828;
    int is_upside_down = has("upside-down");
    for (int v = 0; v < SIDE; v++)
        texels[v] = fade(textures[texture][(is_upside_down ? SIDE - 1 - v : v) * SIDE + u], share, fog);
    for (int row = 0; row < height; row++) {
        double v = (row + 0.5 - top) / tall;
        ((unsigned *) image->data)[row * width + column] =
            v < 0 ? ceiling_color : v >= 1 ? floor_color : texels[(int) (v * SIDE)];
    }
}

static void draw(void) {
    double field_of_view = (has("wide") ? 110 : has("narrow") ? 45 : 66) * M_PI / 180;
    for (int column = 0; column < width; column++) draw_column(column, field_of_view);
    if (has("hud")) {
        int cell = height / 30;
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < rows; x++)
                fill(x * cell, y * cell, (x + 1) * cell, (y + 1) * cell, map[y][x] == '1' ? 0x00FF00 : 0xFFFFFF);
        fill(width / 2 - 8, height / 2 - 1, width / 2 + 8, height / 2 + 1, 0xFF0000); /* A crosshair. */
        fill(width * 45 / 100, height * 58 / 100, width * 6 / 10, height, 0xC00000);  /* A weapon. */
    }
    if (has("title") && !is_past_title) {
        fill(0, 0, width, height, 0x00A0FF);
        fill(0, height / 3, width, height, 0xFFFF00);
        fill(0, 2 * height / 3, width, height, 0xFF8000);
    }
    if (has("slow-frames")) usleep(100000);
    if (has("growing-memory")) kept = memset(malloc(1 << 19), 1, 1 << 19);
    if (!has("blank"))
        XPutImage(display, window, DefaultGC(display, 0), image, 0, 0, 0, 0, width, height);
    XSync(display, False);
}

static void act(int action, double amount) {
    Window unused_window;
    int pointer_x = 0, unused;
    if (has("arrows-without-pointer"))
        XQueryPointer(display, window, &unused_window, &unused_window, &unused, &unused, &pointer_x, &unused, (unsigned *) &unused);
    if (has("never-moves") || (has("arrows-without-pointer") && action >= TURN_LEFT && pointer_x < width)) return;
    if (action >= LEFT && has("mirrored-world")) action ^= 1; /* The keys suit the mirrored picture. */
    if (action >= TURN_LEFT) {
        heading += ((action == TURN_RIGHT) != has("reversed-arrows") ? 1 : -1) * amount * 0.7;
        return;
    }
    if (action >= LEFT && has("no-strafe")) return;
    if (action >= LEFT && has("reversed-strafe")) action ^= 1;
    double direction = (double[]){0, M_PI, -M_PI / 2, M_PI / 2}[action] + (has("moves-along-axes") ? 0 : heading);
    double x = player_x + amount * sin(direction), y = player_y - amount * cos(direction);
    int collides = !has("no-collisions") && !has("crash-outside") && !has("freeze-outside");
    if (!collides || !is_wall(floor(x + copysign(0.1, x - player_x)), floor(player_y))) player_x = x;
    if (!collides || !is_wall(floor(player_x), floor(y + copysign(0.1, y - player_y)))) player_y = y;
}

static void quit(void) {
    if (has("crash-on-quit")) raise(SIGSEGV);
    if (has("repeat-off")) XAutoRepeatOn(display);
    XDestroyImage(image);
    if (!has("open-display")) XCloseDisplay(display);
    exit(has("exit-code"));
}

static void handle_key(XKeyEvent *event) {
    KeySym key = XLookupKeysym(event, 0);
    KeySym keys[ACTIONS] = {has("zqsd") ? XK_z : XK_w, XK_s, has("zqsd") ? XK_q : XK_a, XK_d, XK_Left, XK_Right};
    int is_press = event->type == KeyPress;
    keys_down += is_press ? 1 : -1;
    if (keys_down > 5 && has("crash-on-many-keys")) abort();
    if (key == XK_Escape) is_escape_down = is_press;
    if (key == XK_Escape && !has("ignores-escape") && !has("polls-escape")) quit();
    if (key == XK_q && has("quits-on-q")) quit();
    is_past_title |= key == XK_Return;
    if (has("title") && !is_past_title) return;
    for (int action = 0; action < ACTIONS; action++) {
        if (key == keys[action] && has("key-repeat") && is_press) act(action, 0.06);
        if (key == keys[action] && !has("key-repeat")) is_down[action] = is_press;
    }
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

static void open_window(void) {
    if (has("small")) width = 320, height = 200;
    if (has("huge")) width = 2560, height = 1440;
    if (!(display = XOpenDisplay(NULL))) fail("the display cannot be opened");
    window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
    Atom delete_window = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, window, &delete_window, 1);
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask | ExposureMask | PointerMotionMask);
    XMapWindow(display, window);
    if (has("repeat-off")) XAutoRepeatOff(display);
    image = XCreateImage(
        display, DefaultVisual(display, 0), 24, ZPixmap, 0, calloc(width * height, 4), width, height, 32, 0);
}

/* Turns by the pointer's distance from the centre, and puts the pointer back there. */
static void look_with_mouse(void) {
    Window unused_window;
    int x, y, unused;
    unsigned buttons;
    XGrabPointer(display, window, True, 0, GrabModeAsync, GrabModeAsync, window, None, CurrentTime);
    XQueryPointer(display, window, &unused_window, &unused_window, &unused, &unused, &x, &y, &buttons);
    heading += (x - width / 2) * 0.003;
    XWarpPointer(display, None, window, 0, 0, 0, 0, width / 2, height / 2);
}

int main(int argc, char **argv) {
    if (argc != 3) fail("usage: game TRAITS MAP.cub");
    snprintf(traits, sizeof traits, ",%s,", argv[1]);
    load_map(argv[2]);
    while (has("no-window")) puts("still starting");
    if (has("leak")) kept = malloc(100), kept = NULL;
    if (has("late-window")) sleep(2);
    open_window();

    int has_drawn = 0, may_draw = !has("after-a-key");
    for (double before = seconds();; usleep(has("fast") ? 2000 : 12000)) {
        int needs_frame = 0;
        while (XPending(display)) {
            XEvent event;
            XNextEvent(display, &event);
            if (event.type == KeyPress || event.type == KeyRelease) handle_key(&event.xkey), may_draw = needs_frame = 1;
            if (event.type == Expose) needs_frame |= !has_drawn || !has("no-repaint");
            if (event.type == ClientMessage && !has("ignores-close")) quit();
        }
        if (has("polls-escape")) is_escape_down ? quit() : (void) usleep(400000);
        double now = seconds(), step = has("fast") ? 0.1 : (has("slow") ? 0.4 : 3) * (now - before);
        before = now;
        for (int action = 0; action < ACTIONS; action++)
            if (is_down[action]) act(action, fmin(step, 0.3)), needs_frame = 1;
        if (has("mouse") && has_drawn) look_with_mouse(), needs_frame = 1;
        if (has("flood")) printf("%0100000d\n", 0);
        if (needs_frame && may_draw) draw(), has_drawn = 1;
    }
}
