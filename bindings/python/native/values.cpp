#include "values.hpp"

#include <algorithm>

#include "nonagrid/solve.hpp"

namespace nonagrid::python {

std::string described(nb::handle value) {
  const nb::object shortened = nb::module_::import_("reprlib").attr("repr")(value);
  return nb::cast<std::string>(shortened) + " (" + Py_TYPE(value.ptr())->tp_name + ")";
}

void raise_type_error(const std::string& message) { throw nb::type_error(message.c_str()); }

bool is_integer(nb::handle value) {
  return PyIndex_Check(value.ptr()) && !PyBool_Check(value.ptr());
}

std::uint64_t whole_number(nb::handle value, const char* name, std::uint64_t least) {
  if (!is_integer(value)) raise_type_error(name + (" must be an int, not " + described(value)));
  std::uint64_t number = 0;
  if (!nb::try_cast(value, number) || number < least) {
    throw Error(name + (" must be from " + std::to_string(least)) + " to 2**64 - 1, not " +
                described(value));
  }
  return number;
}

double positive_number(nb::handle value, const char* name) {
  double number = 0;
  if (!nb::try_cast(value, number)) {
    raise_type_error(name + (" must be a number, not " + described(value)));
  }
  if (!(number > 0)) throw Error(name + (" must be above 0, not " + described(value)));
  return number;
}

std::string text_of(nb::handle value, const char* name) {
  std::string text;
  if (!nb::try_cast(value, text)) {
    raise_type_error(name + (" must be a str, not " + described(value)));
  }
  return text;
}

Budget budget_of(nb::handle timeout) {
  if (timeout.is_none()) return {};
  return {std::chrono::duration<double>(positive_number(timeout, "timeout"))};
}

int threads_of(nb::handle threads) {
  constexpr std::uint64_t kMostThreads = 1024;
  if (threads.is_none()) return 0;
  return static_cast<int>(std::min(whole_number(threads, "threads", 1), kMostThreads));
}

std::uint64_t limit_of(nb::handle limit) {
  return limit.is_none() ? kNoLimit : whole_number(limit, "limit", 1);
}

}  // namespace nonagrid::python
