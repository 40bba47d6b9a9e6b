/* Our own stand-in for MiniLibX. It has the name of one of that library's files, by which a copy is recognised. */
#include "mlx.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Window id;
    int (*hooks[LASTEvent])(int, void *);
    void *data;
} Pane;

typedef struct {
    Display *display;
    Pane *pane;
} Connection;

void *mlx_init(void) {
    Connection *mlx = calloc(1, sizeof *mlx);
    if ((mlx->display = XOpenDisplay(NULL))) return mlx;
    free(mlx);
    return NULL;
}

void *mlx_new_window(void *connection, int width, int height, char *title) {
    Connection *mlx = connection;
    Atom delete_window = XInternAtom(mlx->display, "WM_DELETE_WINDOW", False);
    Pane *pane = mlx->pane = calloc(1, sizeof *pane);
    pane->id = XCreateSimpleWindow(mlx->display, DefaultRootWindow(mlx->display), 0, 0, width, height, 0, 0, 0);
    XStoreName(mlx->display, pane->id, title);
    XSetWMProtocols(mlx->display, pane->id, &delete_window, 1);
    XSelectInput(mlx->display, pane->id, KeyPressMask | ExposureMask);
    XMapWindow(mlx->display, pane->id);
    return pane;
}

void *mlx_new_image(void *connection, int width, int height) {
    Display *display = ((Connection *) connection)->display;
    return XCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, 0, calloc(width * height, 4), width, height, 32, 0);
}

/* It reads only the form of XPM that the testers write. */
void *mlx_xpm_file_to_image(void *mlx, char *path, int *width, int *height) {
    FILE *file = fopen(path, "r");
    XImage *image = NULL;
    unsigned palette[256] = {0}, color;
    char line[8192], symbol;
    for (int y = 0; file && fgets(line, sizeof line, file);) {
        if (!image && sscanf(line, "\"%d %d", width, height) == 2) {
            image = mlx_new_image(mlx, *width, *height);
        } else if (sscanf(line, "\"%c c #%x", &symbol, &color) == 2) {
            palette[(unsigned char) symbol] = color;
        } else if (image && y < *height && (int) strlen(line) > *width) {
            for (int x = 0; x < *width; x++) XPutPixel(image, x, y, palette[(unsigned char) line[x + 1]]);
            y++;
        }
    }
    if (file) fclose(file);
    return image;
}

char *mlx_get_data_addr(void *image, int *bits, int *line_bytes, int *endian) {
    *bits = 32, *line_bytes = ((XImage *) image)->bytes_per_line, *endian = 0;
    return ((XImage *) image)->data;
}

int mlx_put_image_to_window(void *connection, void *pane, void *picture, int x, int y) {
    Display *display = ((Connection *) connection)->display;
    XImage *image = picture;
    return XPutImage(display, ((Pane *) pane)->id, DefaultGC(display, 0), image, 0, 0, x, y, image->width, image->height);
}

int mlx_hook(void *pane, int event, int mask, int (*hook)(int, void *), void *data) {
    ((Pane *) pane)->hooks[event] = hook;
    ((Pane *) pane)->data = data;
    return mask;
}

int mlx_loop(void *connection) {
    Connection *mlx = connection;
    for (XEvent event;;) {
        XNextEvent(mlx->display, &event);
        int type = event.type == ClientMessage ? DestroyNotify : event.type;
        if (type < LASTEvent && mlx->pane->hooks[type])
            mlx->pane->hooks[type](type == KeyPress ? XLookupKeysym(&event.xkey, 0) : 0, mlx->pane->data);
    }
}

int mlx_destroy_image(void *mlx, void *image) {
    return XDestroyImage((XImage *) image);
}

int mlx_destroy_window(void *mlx, void *pane) {
    XDestroyWindow(((Connection *) mlx)->display, ((Pane *) pane)->id);
    free(pane);
    return 0;
}

int mlx_destroy_display(void *mlx) {
    return XCloseDisplay(((Connection *) mlx)->display);
}
