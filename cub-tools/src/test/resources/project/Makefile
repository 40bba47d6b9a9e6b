# A small, correct cub3D, for testing the evaluate command. The tests plant faults in copies of it.
NAME = cub3D
CFLAGS = -Wall -Wextra -Werror -O2
OBJECTS = src/main.o src/parse.o src/draw.o

all: $(NAME)

$(NAME): $(OBJECTS) mlx/libmlx.a
	$(CC) $(OBJECTS) -Lmlx -lmlx -lX11 -lm -o $(NAME)

$(OBJECTS): src/cub3d.h

mlx/libmlx.a:
	$(CC) -c mlx/mlx_new_image.c -o mlx/mlx.o && $(AR) rcs $@ mlx/mlx.o

clean:
	rm -f $(OBJECTS)

fclean: clean
	rm -f $(NAME)

re: fclean all

.PHONY: all clean fclean re
