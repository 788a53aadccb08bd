ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
SOLVED = "162857493534129678789643521475312986913586742628794135356478219241935867897261354"
EASY = "." * 9 + SOLVED[9:]
EMPTY = "." * 81
CLASH = "11" + "." * 79
UNSOLVABLE = "12345678.........9" + "." * 63
SMALL = [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]
SMALL_SOLVED = "1243342143122134"


def digits(line):
    return [0 if cell == "." else int(cell) for cell in line]


def rows(cells):
    return [cells[first : first + 9] for first in range(0, 81, 9)]
