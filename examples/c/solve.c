/* Solves and rates the puzzle given as an argument.
 *
 *   cc solve.c $(pkg-config --cflags --libs nonagrid) -o solve
 *   ./solve 1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..
 */
#include <nonagrid.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s PUZZLE\n", argv[0]);
    return 2;
  }

  char line[82];
  nonagrid_text solution = {.data = line, .capacity = sizeof line};
  const nonagrid_options options = {.timeout = 10};
  nonagrid_status status;
  nonagrid_rating rating;
  nonagrid_error error;
  if (nonagrid_solve(argv[1], &options, &status, &solution, &error) != NONAGRID_OK ||
      nonagrid_rate(argv[1], &options, &rating, &error) != NONAGRID_OK) {
    fprintf(stderr, "%s\n", error.message);
    return 2;
  }

  printf("%s %s\n", nonagrid_status_name(status), line);
  if (rating.status != NONAGRID_UNIQUE) return 1;
  printf("%.1f %s %s\n", rating.er, rating.level, rating.technique);
  return 0;
}
