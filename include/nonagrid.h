/* The C interface to nonagrid, for C99 and later. docs/c.md has examples.
 *
 * - The caller owns every buffer, and nothing needs to be freed.
 * - A function returns a code. Unless that is NONAGRID_OK, it also writes a message to `error`.
 * - `options` and `error` may be NULL. So may an output that is said to be optional.
 * - A puzzle is a C string in any format that the command reads, of any size or variant. The
 *   `_many` functions take classic puzzles as arrays instead, and use all cores.
 * - There is no state between calls, so they may be made from many threads at once.
 */
#ifndef NONAGRID_H
#define NONAGRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors, buffers and options ---- */

typedef enum nonagrid_code {
  NONAGRID_OK,
  NONAGRID_ERROR_ARGUMENT,  /* a NULL, a wrong option, or a puzzle that this function cannot take */
  NONAGRID_ERROR_PUZZLE,    /* the text is not a puzzle */
  NONAGRID_ERROR_TOO_SMALL, /* see nonagrid_text */
  NONAGRID_ERROR_GAVE_UP,   /* a puzzle was not generated within the time or effort allowed */
  NONAGRID_ERROR_MEMORY,
  NONAGRID_ERROR_SYSTEM /* such as a thread that could not be started */
} nonagrid_code;

typedef struct nonagrid_error {
  char message[512]; /* such as "row 3 has 8 cells, expected 9" */
} nonagrid_error;

/* Room for a UTF-8 string. A call sets `length`, which leaves out the final zero. If the string
 * does not fit, `data` is left empty and the code is NONAGRID_ERROR_TOO_SMALL: call again with a
 * capacity of `length + 1`. A classic grid needs 82. */
typedef struct nonagrid_text {
  char* data;
  size_t capacity;
  size_t length;
} nonagrid_text;

/* Start it at zero, and change it only with nonagrid_cancel. */
typedef struct nonagrid_flag {
  bool raised;
} nonagrid_flag;

/* Ends the searches whose options name this flag, as if their time had run out. It may be called
 * from another thread or a signal handler. */
void nonagrid_cancel(nonagrid_flag* flag);

/* Zero is the default for every member. */
typedef struct nonagrid_options {
  double timeout; /* seconds for each puzzle */
  const nonagrid_flag* cancel;
  int threads;         /* for the `_many` functions and a long count; by default all */
  bool any;            /* solve: stop at any solution, without proving it unique */
  const char* rules;   /* more rules, such as "x,anti-knight" */
  const char* box;     /* such as "2x3" */
  const char* symbols; /* the character for each digit, such as "0-9A-F" */
} nonagrid_options;

/* What is known about a puzzle's solutions. The first three come with one. */
typedef enum nonagrid_status {
  NONAGRID_UNIQUE,
  NONAGRID_MULTIPLE,
  NONAGRID_SOLVED,     /* at least one; the search was told not to look for a second */
  NONAGRID_UNSOLVABLE, /* none, though no clues clash directly */
  NONAGRID_CONFLICT,   /* clues break a rule */
  NONAGRID_MALFORMED,  /* in an array, a digit beyond 9 */
  NONAGRID_TIMEOUT
} nonagrid_status;

/* Such as "unique". This and the next are constants. */
const char* nonagrid_status_name(nonagrid_status status);
const char* nonagrid_version(void);

/* ---- Any operation, with every option ---- */

/* The reply ends in a zero, which `length` leaves out, and lasts only until this returns. */
typedef void nonagrid_reply_visitor(const char* reply, size_t length, void* context);

/* Runs an operation of the command, such as "count", and shows `visit` the reply. The request is a
 * JSON object with the command's options and a "puzzle", whose text may hold many:
 *   {"puzzle": "1...............", "rules": "x", "limit": 100}
 * The reply is {"results": [...], "messages": [...]}, with the objects that the command writes
 * under `--format json`. `cancel` may be NULL; if it ends the call, the reply has "cancelled": true
 * and only the results until then. */
nonagrid_code nonagrid_call(const char* operation, const char* request, const nonagrid_flag* cancel,
                            nonagrid_reply_visitor* visit, void* context, nonagrid_error* error);

/* Shows `visit` a JSON list of the operations, with their options and their results' fields. */
nonagrid_code nonagrid_describe(nonagrid_reply_visitor* visit, void* context,
                                nonagrid_error* error);

/* ---- Solving and checking ---- */

/* The optional `solution` is one line in the puzzle's own symbols, or empty if there is none. Of
 * several solutions to a classic puzzle, it is the first in reading order. */
nonagrid_code nonagrid_solve(const char* puzzle, const nonagrid_options* options,
                             nonagrid_status* status, nonagrid_text* solution,
                             nonagrid_error* error);

typedef struct nonagrid_tally {
  nonagrid_status status;
  bool at_limit; /* the search stopped at the limit, so there may be more */
  uint64_t solutions;
} nonagrid_tally;

/* Counts solutions up to `limit`, which is at least 1; UINT64_MAX is no limit. */
nonagrid_code nonagrid_count(const char* puzzle, uint64_t limit, const nonagrid_options* options,
                             nonagrid_tally* tally, nonagrid_error* error);

/* An answer gets the first of these that applies. */
typedef enum nonagrid_verdict {
  NONAGRID_UNREADABLE,
  NONAGRID_CLUE_CHANGED,
  NONAGRID_BREAKS_RULE,
  NONAGRID_INCOMPLETE,
  NONAGRID_CORRECT,
  NONAGRID_UNVERIFIED /* in place of correct, if the puzzle has rules that were not applied */
} nonagrid_verdict;

/* Judges an answer by the rules, or if `answer` is NULL, the puzzle's grid as it stands. It may be
 * a model's whole reply, whose final grid is used. The optional `reason` names the first broken
 * rule, or says why the answer is unreadable, or is empty. */
nonagrid_code nonagrid_check(const char* puzzle, const char* answer,
                             const nonagrid_options* options, nonagrid_verdict* verdict,
                             nonagrid_text* reason, nonagrid_error* error);

/* ---- Solving as a person does: classic 9x9 only, and only a status unless it is unique ---- */

/* On the Sudoku Explainer 1.2.1 scale. The strings are constants, and empty without a rating. */
typedef struct nonagrid_rating {
  nonagrid_status status;
  double er;             /* the hardest step */
  double ep;             /* the hardest up to the first placement */
  double ed;             /* the first step */
  const char* level;     /* "easy", "medium", "hard" or "diabolical" */
  const char* technique; /* the hardest, such as "x-wing"; "none" for a full grid */
} nonagrid_rating;

nonagrid_code nonagrid_rate(const char* puzzle, const nonagrid_options* options,
                            nonagrid_rating* rating, nonagrid_error* error);

typedef struct nonagrid_candidate {
  int cell; /* 0 to 80, in reading order */
  int digit;
} nonagrid_candidate;

typedef struct nonagrid_step {
  const char* technique;
  double difficulty;
  const char* text; /* what is placed or removed, and why */
  const nonagrid_candidate* placements;
  size_t placement_count;
  const nonagrid_candidate* eliminations;
  size_t elimination_count;
} nonagrid_step;

/* The step and all that it points to last only until this returns. */
typedef void nonagrid_step_visitor(const nonagrid_step* step, void* context);

/* Shows `visit` each step from the clues to the solution. */
nonagrid_code nonagrid_explain(const char* puzzle, const nonagrid_options* options,
                               nonagrid_status* status, nonagrid_step_visitor* visit, void* context,
                               nonagrid_error* error);

typedef enum nonagrid_depth {
  NONAGRID_HINT_WHERE,     /* where to look */
  NONAGRID_HINT_TECHNIQUE, /* that, and which technique */
  NONAGRID_HINT_STEP       /* the whole step */
} nonagrid_depth;

/* What to tell a player: their mistakes, or else the next step. Their grid, clues included, is
 * `progress`; if that is NULL, it is what the puzzle's text holds, as in an .sdk file. */
nonagrid_code nonagrid_hint(const char* puzzle, const char* progress, nonagrid_depth depth,
                            const nonagrid_options* options, nonagrid_status* status,
                            nonagrid_text* hint, nonagrid_error* error);

/* ---- Making and transforming puzzles ---- */

/* As the options of `nonagrid generate`. Zero is the default for every member. The size and the
 * variant are the `box` and `rules` of nonagrid_options, where "jigsaw" and "killer" are rules. */
typedef struct nonagrid_recipe {
  uint64_t seed;
  const char* symmetry;  /* such as "rotate180" */
  const char* clues;     /* such as "22-25" */
  const char* level;     /* such as "hard" */
  const char* rating;    /* such as "2.6-4.4" */
  const char* technique; /* such as "x-wing" */
} nonagrid_recipe;

/* Puzzle number `index` of the seed, the same on every machine. `recipe` may be NULL, and
 * `solution` is optional. */
nonagrid_code nonagrid_generate(const nonagrid_recipe* recipe, uint64_t index,
                                const nonagrid_options* options, nonagrid_text* puzzle,
                                nonagrid_text* solution, nonagrid_error* error);

/* Removes redundant clues, if the puzzle is unique. */
nonagrid_code nonagrid_minimize(const char* puzzle, uint64_t seed, const nonagrid_options* options,
                                nonagrid_status* status, nonagrid_text* minimal,
                                nonagrid_error* error);

/* The minimal lexicographic form of a classic puzzle, which equivalent puzzles share. */
nonagrid_code nonagrid_canonical(const char* puzzle, nonagrid_text* form, nonagrid_error* error);

/* An equivalent puzzle, by random transformation number `index` of the seed. Not for variants. */
nonagrid_code nonagrid_shuffle(const char* puzzle, uint64_t seed, uint64_t index,
                               const nonagrid_options* options, nonagrid_text* shuffled,
                               nonagrid_error* error);

/* A picture of the puzzle, with its variant rules. */
nonagrid_code nonagrid_draw_svg(const char* puzzle, const nonagrid_options* options,
                                nonagrid_text* svg, nonagrid_error* error);

/* ---- Many classic puzzles ----
 *
 * An array of grids has 81 bytes for each: its digits in reading order, with 0 for an empty cell.
 * Every array has `count` entries, and none may overlap another. The options may not have `rules`,
 * `box` or `symbols`. */

/* A puzzle with no solution gets an empty grid. */
nonagrid_code nonagrid_solve_many(const uint8_t* puzzles, size_t count,
                                  const nonagrid_options* options, nonagrid_status* statuses,
                                  uint8_t* solutions, nonagrid_error* error);

nonagrid_code nonagrid_count_many(const uint8_t* puzzles, size_t count, uint64_t limit,
                                  const nonagrid_options* options, nonagrid_tally* tallies,
                                  nonagrid_error* error);

/* Judges answer N against puzzle N. To check grids as they stand, give them as both. */
nonagrid_code nonagrid_check_many(const uint8_t* puzzles, const uint8_t* answers, size_t count,
                                  const nonagrid_options* options, nonagrid_verdict* verdicts,
                                  nonagrid_error* error);

nonagrid_code nonagrid_rate_many(const uint8_t* puzzles, size_t count,
                                 const nonagrid_options* options, nonagrid_rating* ratings,
                                 nonagrid_error* error);

/* Puzzles `start`, `start + 1`, ... of the seed. `solutions` is optional. */
nonagrid_code nonagrid_generate_many(const nonagrid_recipe* recipe, uint64_t start, size_t count,
                                     const nonagrid_options* options, uint8_t* puzzles,
                                     uint8_t* solutions, nonagrid_error* error);

nonagrid_code nonagrid_minimize_many(const uint8_t* puzzles, size_t count, uint64_t seed,
                                     const nonagrid_options* options, nonagrid_status* statuses,
                                     uint8_t* minimal, nonagrid_error* error);

nonagrid_code nonagrid_canonical_many(const uint8_t* puzzles, size_t count,
                                      const nonagrid_options* options, uint8_t* forms,
                                      nonagrid_error* error);

/* Puzzle N gets transformation `start + N` of the seed. */
nonagrid_code nonagrid_shuffle_many(const uint8_t* puzzles, size_t count, uint64_t seed,
                                    uint64_t start, const nonagrid_options* options,
                                    uint8_t* shuffled, nonagrid_error* error);

#ifdef __cplusplus
}
#endif

#endif
