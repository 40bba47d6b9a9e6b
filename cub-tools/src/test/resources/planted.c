/*
 * A parser of the mandatory format with bugs that can be switched on, for testing the parser tester.
 *
 *   planted BUG map.cub    checks one map. BUG is a name that is passed to bug() below, or "none".
 *   planted BUG --batch    checks many maps in one process; see run_batch().
 */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IDENTIFIERS 6
#define TEXTURES 4
#define MAX_ROWS 4096
#define MAX_LINE 65536

static const char *planted_bug;
static jmp_buf on_refusal;

/* Everything that is known about the map being checked. reset() clears it. */
static FILE *map_file, *texture_file;
static int times_seen[IDENTIFIERS], identifiers_seen;
static char *rows[MAX_ROWS];
static int height;

static int bug(const char *name) { return strcmp(planted_bug, name) == 0; }

/* Prints why the map is refused, and jumps back to check(). */
static _Noreturn void refuse(const char *why) {
    fprintf(stderr, bug("no-error-line") ? "Oops: %s\n" : "Error\n%s\n", why);
    if (bug("abort-after-error")) abort();
    longjmp(on_refusal, 1);
}

static int ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void close_file(FILE **file) {
    if (*file) fclose(*file);
    *file = NULL;
}

static void check_texture(const char *path) {
    char start[3] = "";
    texture_file = fopen(path, "r");
    if (!texture_file || !ends_with(path, ".xpm")) refuse("cannot open a texture");
    int starts_like_xpm = fread(start, 1, 2, texture_file) == 2 && strcmp(start, "/*") == 0;
    if (!starts_like_xpm && !bug("texture-only-opened")) refuse("not an image");
    close_file(&texture_file);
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

static void read_header_line(const char *line) {
    static const char *names[IDENTIFIERS] = {"NO ", "SO ", "WE ", "EA ", "F ", "C "};
    for (int i = 0; i < IDENTIFIERS; i++) {
        if (strncmp(line, names[i], strlen(names[i])) != 0) continue;
        const char *value = line + strlen(names[i]);
        while (*value == ' ' && !bug("one-space-only")) value++;
        if (times_seen[i] && !bug("duplicates-allowed")) refuse("given twice");
        if (bug("fixed-order") && i != identifiers_seen) refuse("out of order");
        if (i < TEXTURES) check_texture(value);
        else if (read_color(value) == 0 && bug("black-is-unset")) refuse("missing colour");
        if (times_seen[i]++ == 0) identifiers_seen++;
        return;
    }
    refuse("unknown identifier");
}

/* Returns a cell of the map. Everything outside the map is a space. */
static char cell(int x, int y) {
    if (y < 0 && bug("row-above-unchecked")) return *(volatile char *)rows[height]; /* A null pointer. */
    if (y >= height && bug("last-row-unchecked")) return '1';
    if (y < 0 || y >= height || x < 0) return ' ';
    if (x >= (int)strlen(rows[y])) return bug("short-rows-are-wall") ? '1' : ' ';
    return rows[y][x];
}

static void flood(int x, int y) {
    if (cell(x, y) != '0') return;
    rows[y][x] = '1';
    flood(x + 1, y), flood(x - 1, y), flood(x, y + 1), flood(x, y - 1);
}

static void check_map(void) {
    int players = 0, player_x = 0, player_y = 0;
    const char *walkable = bug("player-unchecked") ? "0" : "0NSEW";
    for (int y = 0; y < height; y++)
        for (int x = 0; rows[y][x]; x++) {
            char here = rows[y][x];
            if (!strchr("01NSEW ", here) && !bug("any-character")) refuse("bad character");
            if (strchr("NSEW", here)) players++, player_x = x, player_y = y;
            if (!strchr(walkable, here)) continue;
            int checks_east = !bug("east-on-players-row") || strpbrk(rows[y], "NSEW");
            if (cell(x, y - 1) == ' ' || cell(x, y + 1) == ' ' || cell(x - 1, y) == ' '
                || (checks_east && cell(x + 1, y) == ' '))
                refuse("open map");
        }
    if (players == 0 || (players > 1 && !bug("many-players"))) refuse("not one player");
    rows[player_y][player_x] = '0';
    if (bug("recursive-flood-fill")) flood(player_x, player_y);
}

static void read_file(const char *path) {
    static char line[MAX_LINE];
    if (bug("extension-anywhere") ? !strstr(path, ".cub") : !ends_with(path, ".cub")) refuse("not a .cub");
    map_file = fopen(path, "r");
    if (!map_file) refuse("cannot open the map");
    while (fgets(line, bug("short-buffer") ? 4096 : sizeof line, map_file)) {
        size_t length = strlen(line);
        if (length && (line[length - 1] == '\n' || bug("final-newline-assumed"))) line[length - 1] = 0;
        if (!*line && (!height || bug("blank-lines-dropped"))) continue;
        if (identifiers_seen < IDENTIFIERS) read_header_line(line);
        else if (height && !*rows[height - 1] && *line) refuse("blank line in the map");
        else rows[height++] = strdup(line);
    }
}

static void reset(void) {
    close_file(&map_file);
    close_file(&texture_file);
    memset(times_seen, 0, sizeof times_seen);
    identifiers_seen = 0;
    while (height > 0) {
        free(rows[--height]);
        rows[height] = NULL;
    }
}

/* Checks the map that a command line names, and returns the exit code. The path is null if there is no argument. */
static int check(int argument_count, const char *path) {
    reset();
    if (setjmp(on_refusal)) return 1;
    if (argument_count != 1 && !bug("arguments-uncounted")) refuse("usage");
    read_file(path);
    check_map();
    return 0;
}

/* Reads two lines for each case, the number of arguments and the first argument, and answers with "exit CODE". */
static int run_batch(void) {
    char count[16], path[4096];
    while (fgets(count, sizeof count, stdin) && fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = 0;
        fprintf(stderr, "exit %d\n", check(atoi(count), atoi(count) > 0 ? path : NULL));
    }
    return 0;
}

int main(int argc, char **argv) {
    planted_bug = argv[1];
    return argc == 3 && strcmp(argv[2], "--batch") == 0 ? run_batch() : check(argc - 2, argv[2]);
}
