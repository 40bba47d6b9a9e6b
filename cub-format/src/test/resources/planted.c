/* A parser of the mandatory format, for testing the tester: `planted BUG map.cub` has that one bug, and `none` has none. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *planted;
static char **rows;
static int height;

static int bug(const char *name) { return strcmp(planted, name) == 0; }

static void refuse(const char *why) {
    fprintf(stderr, bug("no-error-line") ? "Oops: %s\n" : "Error\n%s\n", why);
    if (bug("abort-after-error")) abort();
    exit(1);
}

static int ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void check_texture(const char *path) {
    char start[3] = "";
    FILE *file = fopen(path, "r");
    if (!file || !ends_with(path, ".xpm")) refuse("cannot open a texture");
    if (!bug("texture-only-opened") && (fread(start, 1, 2, file) != 2 || strcmp(start, "/*"))) refuse("not an image");
    fclose(file);
}

static long read_color(const char *at) {
    long color = 0;
    for (int channel = 0; channel < 3; channel++) {
        unsigned value = 0;
        while (bug("empty-fields-skipped") && *at == ',') at++;
        if (*at < '0' || *at > '9') refuse("bad colour");
        for (; *at >= '0' && *at <= '9'; at++)
            if (value < 1000 || bug("number-wraps")) value = value * 10 + (*at - '0');
        if (value > (bug("256-allowed") ? 256 : 255)) refuse("colour out of range");
        if (channel < 2 && *at++ != ',') refuse("bad colour");
        color = color << 8 | value;
    }
    if (*at && !bug("junk-after-colour")) refuse("bad colour");
    return color;
}

/* Returns how many of the six have been seen. */
static int read_identifier(const char *line) {
    static const char *names[] = {"NO ", "SO ", "WE ", "EA ", "F ", "C "};
    static int seen[6], count;
    for (int i = 0; i < 6; i++) {
        if (strncmp(line, names[i], strlen(names[i]))) continue;
        const char *value = line + strlen(names[i]);
        while (*value == ' ' && !bug("one-space-only")) value++;
        if (seen[i] && !bug("duplicates-allowed")) refuse("given twice");
        if (bug("fixed-order") && i != count) refuse("out of order");
        if (i < 4) check_texture(value);
        else if (read_color(value) == 0 && bug("black-is-unset")) refuse("missing colour");
        return count += !seen[i]++;
    }
    refuse("unknown identifier");
    return 0;
}

static char cell(int x, int y) {
    if (y < 0 && bug("row-above-unchecked")) return *(volatile char *)rows[height];
    if (y >= height && bug("last-row-unchecked")) return '1';
    if (y < 0 || y >= height || x < 0) return ' ';
    return x < (int)strlen(rows[y]) ? rows[y][x] : bug("short-rows-are-wall") ? '1' : ' ';
}

static void flood(int x, int y) {
    if (cell(x, y) != '0') return;
    rows[y][x] = '1';
    flood(x + 1, y), flood(x - 1, y), flood(x, y + 1), flood(x, y - 1);
}

static void check_map(void) {
    int players = 0, player_x = 0, player_y = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; rows[y][x]; x++) {
            char here = rows[y][x];
            if (!strchr("01NSEW ", here) && !bug("any-character")) refuse("bad character");
            if (strchr("NSEW", here)) players++, player_x = x, player_y = y;
            if (!strchr(bug("player-unchecked") ? "0" : "0NSEW", here)) continue;
            if (cell(x, y - 1) == ' ' || cell(x, y + 1) == ' ' || cell(x - 1, y) == ' ' || cell(x + 1, y) == ' ')
                refuse("open map");
        }
    if (players == 0 || (players > 1 && !bug("many-players"))) refuse("not one player");
    rows[player_y][player_x] = '0';
    if (bug("recursive-flood-fill")) flood(player_x, player_y);
}

int main(int argc, char **argv) {
    planted = argv[1];
    if (argc != 3 && !bug("arguments-uncounted")) refuse("usage");
    if (bug("extension-anywhere") ? !strstr(argv[2], ".cub") : !ends_with(argv[2], ".cub")) refuse("not a .cub");
    FILE *file = fopen(argv[2], "r");
    if (!file) refuse("cannot open the map");
    static char line[1 << 16];
    int identifiers = 0;
    rows = calloc(1 << 16, sizeof *rows);
    while (fgets(line, bug("short-buffer") ? 4096 : sizeof line, file)) {
        size_t length = strlen(line);
        if (length && (line[length - 1] == '\n' || bug("final-newline-assumed"))) line[length - 1] = 0;
        if (!*line && (!height || bug("blank-lines-dropped"))) continue;
        if (identifiers < 6) identifiers = read_identifier(line);
        else if (height && !*rows[height - 1] && *line) refuse("blank line in the map");
        else rows[height++] = strdup(line);
    }
    check_map();
    return 0;
}
