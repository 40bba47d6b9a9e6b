/*
 * This is linked into the second build of a student's program, with the linker's --wrap option. Variables control it:
 *
 *   CUB3D_LIST_PLACES=FILE  appends to FILE each place that allocates, as the addresses of its innermost calls
 *   CUB3D_FAIL_AT=PLACE     makes the first allocation at one of those places fail
 *   CUB3D_STOP_AT_LOOP=1    exits with STOPPED when the map has loaded
 *   CUB3D_LEAK=1            leaks and exits at once, to show whether leaks can be found on this machine
 */
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* With this depth, each caller of ft_calloc or ft_split is a place of its own, and a recursion makes only a few. */
enum { DEPTH = 4, MAX_FRAMES = 8, PLACE_SIZE = 20 * DEPTH, MAX_PLACES = 1000, STOPPED = 86 };

extern char __executable_start, etext;
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
int __real_mlx_loop(void *mlx) __attribute__((weak));

static const char *list_file, *fail_at;

/* What is still reachable at exit counts as a leak in the school's evaluation. */
const char *__lsan_default_options(void) {
    return "use_globals=0:use_stacks=0:use_registers=0";
}

__attribute__((constructor)) static void start(void) {
    list_file = getenv("CUB3D_LIST_PLACES");
    fail_at = getenv("CUB3D_FAIL_AT");
    if (getenv("CUB3D_LEAK")) exit(__real_malloc(1) == NULL);
}

static void list_once(const char *place) {
    static char listed[MAX_PLACES][PLACE_SIZE];
    static int count;
    for (int i = 0; i < count; i++)
        if (strcmp(listed[i], place) == 0) return;
    int file = count < MAX_PLACES ? open(list_file, O_WRONLY | O_APPEND | O_CREAT, 0600) : -1;
    if (file < 0) return;
    dprintf(file, "%s\n", strcpy(listed[count++], place));
    close(file);
}

static int must_fail(void *caller) {
    if (!list_file && !fail_at) return 0;
    void *frames[MAX_FRAMES];
    char place[PLACE_SIZE] = "";
    int count = backtrace(frames, MAX_FRAMES), first = 0, length = 0;
    while (first < count && frames[first] != caller) first++;
    for (int i = first; i < count && i < first + DEPTH; i++) {
        char *call = (char *) frames[i] - 1;
        /* A shared library is at another address in each run. */
        if (call >= &__executable_start && call < &etext) length += sprintf(place + length, length ? ",%p" : "%p", call);
    }
    if (list_file) list_once(place);
    if (!fail_at || strcmp(place, fail_at) != 0) return 0;
    fail_at = NULL;
    errno = ENOMEM;
    return 1;
}

void *__wrap_malloc(size_t size) {
    return must_fail(__builtin_return_address(0)) ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail(__builtin_return_address(0)) ? NULL : __real_calloc(count, size);
}

int __wrap_mlx_loop(void *mlx) {
    if (getenv("CUB3D_STOP_AT_LOOP")) _exit(STOPPED);
    return __real_mlx_loop(mlx);
}
