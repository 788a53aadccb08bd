// Solves the puzzle given as an argument.
#include <iostream>
#include <nonagrid/error.hpp>
#include <nonagrid/read.hpp>
#include <nonagrid/solve.hpp>
#include <nonagrid/write.hpp>

int main(int argc, char** argv) try {
  if (argc != 2) throw nonagrid::Error("usage: solve PUZZLE");
  const auto [status, grid] = nonagrid::solve(nonagrid::read_puzzle(argv[1]));
  std::cout << to_string(status) << ' ' << (grid ? to_line(*grid) : "") << '\n';
  return status == nonagrid::Status::unique ? 0 : 1;
} catch (const nonagrid::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
