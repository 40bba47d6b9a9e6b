#include "cub3d.h"

static int length_of(const char *text) {
    int length = 0;
    while (text[length]) length++;
    return length;
}

static int starts_with(const char *text, const char *start) {
    while (*start && *text == *start) text++, start++;
    return !*start;
}

static int ends_with(const char *text, const char *end) {
    return length_of(text) >= length_of(end) && starts_with(text + length_of(text) - length_of(end), end);
}

static int read_file(Game *game, const char *path) {
    if (!ends_with(path, ".cub")) finish(game, "the name must end in .cub");
    game->text = malloc(MAX_FILE + 1);
    if (!game->text) finish(game, "no memory for the text");
    int file = open(path, O_RDONLY), size = file < 0 ? -1 : read(file, game->text, MAX_FILE);
    if (file >= 0) close(file);
    if (size < 0 || size == MAX_FILE) finish(game, "the map cannot be read");
    game->text[size] = 0;
    return size;
}

static unsigned read_color(Game *game, const char *at) {
    unsigned color = 0;
    for (int channel = 0; channel < 3; channel++) {
        int value = 0;
        if (*at < '0' || *at > '9') finish(game, "a colour needs three numbers");
        for (; *at >= '0' && *at <= '9' && value < 1000; at++) value = 10 * value + *at - '0';
        if (value > 255 || *at++ != (channel < 2 ? ',' : 0)) finish(game, "a colour is wrong");
        color = color << 8 | value;
    }
    return color;
}

static void read_header_line(Game *game, char *line) {
    static const char *names[IDENTIFIERS] = {"NO ", "SO ", "WE ", "EA ", "F ", "C "};
    for (int i = 0; i < IDENTIFIERS; i++) {
        if (!starts_with(line, names[i]) || game->values[i]) continue;
        for (line += length_of(names[i]); *line == ' ';) line++;
        if (i < FLOOR && !ends_with(line, ".xpm")) finish(game, "a texture must be an XPM");
        game->values[i] = line;
        return;
    }
    finish(game, "an identifier is unknown or repeated");
}

char cell(Game *game, int x, int y) {
    if (y < 0 || y >= game->row_count) return ' ';
    return x < 0 || x >= game->lengths[y] ? ' ' : game->rows[y][x];
}

static int check_cell(Game *game, int x, int y) {
    char here = cell(game, x, y);
    int quarter = 0;
    if (here == '1' || here == ' ') return 0;
    if (cell(game, x - 1, y) == ' ' || cell(game, x + 1, y) == ' ' || cell(game, x, y - 1) == ' ' || cell(game, x, y + 1) == ' ')
        finish(game, "the map is open");
    if (here == '0') return 0;
    while (quarter < 4 && "NESW"[quarter] != here) quarter++;
    if (quarter == 4) finish(game, "a character is unknown");
    game->x = x + 0.5, game->y = y + 0.5, game->heading = quarter * M_PI / 2;
    game->rows[y][x] = '0';
    return 1;
}

void parse(Game *game, const char *path) {
    int size = read_file(game, path), header_lines = 0, players = 0, has_ended = 0;
    game->rows = malloc((size + 1) * sizeof(char *));
    if (!game->rows) finish(game, "no memory for the rows");
    game->lengths = malloc((size + 1) * sizeof(int));
    if (!game->lengths) finish(game, "no memory for the lengths");
    for (int i = 0; i < size; i++)
        if (game->text[i] == '\n') game->text[i] = 0;
    for (char *line = game->text; line < game->text + size; line += length_of(line) + 1) {
        if (!*line) has_ended = game->row_count > 0;
        else if (has_ended) finish(game, "something follows the map");
        else if (header_lines++ < IDENTIFIERS) read_header_line(game, line);
        else game->lengths[game->row_count] = length_of(line), game->rows[game->row_count++] = line;
    }
    for (int y = 0; y < game->row_count; y++)
        for (int x = 0; x < game->lengths[y]; x++) players += check_cell(game, x, y);
    if (players != 1) finish(game, "there must be one player");
    game->floor = read_color(game, game->values[FLOOR]);
    game->ceiling = read_color(game, game->values[CEILING]);
}
