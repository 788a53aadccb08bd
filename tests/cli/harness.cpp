#include "cli/harness.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace nonagrid::test {
namespace {

// The streams are opened by name in the child, where a terminal then becomes the controlling one.
pid_t start_shell(const std::string& script, const std::vector<std::string>& streams) {
  const pid_t child = fork();
  if (child != 0) return child;
  setsid();
  for (int stream = 0; stream < 3; stream++) {
    const int file = open(streams[stream].c_str(), O_RDWR | O_CLOEXEC);
    if (file < 0 || dup2(file, stream) < 0) _exit(127);
  }
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

int exit_code_of(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Cli::Cli() {
  std::string name = std::filesystem::temp_directory_path() / "nonagrid-test-XXXXXX";
  if (!mkdtemp(name.data())) throw std::runtime_error("cannot make " + name);
  root_ = name;
  folder_ = root_ / "folder";
  std::filesystem::create_directory(folder_);
}

Cli::~Cli() { std::filesystem::remove_all(root_); }

std::string Cli::script_for(const std::string& command) const {
  const std::filesystem::path programs = std::filesystem::path(NONAGRID_BINARY).parent_path();
  return "cd '" + folder_.string() + "' || exit; unset NO_COLOR; export TERM=xterm PATH='" +
         programs.string() + "':$PATH\n" + command;
}

Outcome Cli::run(const std::string& command, std::string_view input) {
  write_file("../in", input);
  write_file("../out", "");
  write_file("../err", "");
  const pid_t child =
      start_shell(script_for(command), {root_ / "in", root_ / "out", root_ / "err"});
  const int exit = exit_code_of(child);
  return {exit, read_file("../out"), read_file("../err")};
}

Outcome Cli::run_on_terminal(const std::string& command) {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0) {
    throw std::runtime_error("cannot open a terminal");
  }
  const std::string name = ptsname(screen);
  const pid_t child = start_shell(script_for(command), {name, name, name});
  Outcome outcome;
  char buffer[4096];
  for (ssize_t size = 0; (size = read(screen, buffer, sizeof buffer)) > 0;) {
    outcome.out.append(buffer, size);
  }
  std::erase(outcome.out, '\r');
  outcome.exit = exit_code_of(child);
  close(screen);
  return outcome;
}

void Cli::write_file(const std::string& name, std::string_view text) {
  std::ofstream(folder_ / name, std::ios::binary) << text;
}

std::string Cli::read_file(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string as_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; i++) all += text;
  return all;
}

testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text.substr(0, 4000);
}

}  // namespace nonagrid::test
