// Plain values on their way from Python and to it. A wrong one raises an error that names it.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <optional>
#include <span>
#include <string>

#include "nonagrid/error.hpp"

namespace nonagrid::python {

namespace nb = nanobind;

// Such as "5.0 (float)".
std::string described(nb::handle value);
[[noreturn]] void raise_type_error(const std::string& message);

// The content of a str or bytes.
std::optional<std::string_view> as_text(nb::handle source);
// None, NaN or pandas.NA.
bool is_missing(nb::handle value);
// Text is not a sequence here.
bool is_sequence(nb::handle value);
// A bool is not a number here.
bool is_integer(nb::handle value);
std::uint64_t whole_number(nb::handle value, const char* name, std::uint64_t least = 0);
double positive_number(nb::handle value, const char* name);
std::string text_of(nb::handle value, const char* name);

// The memory of a contiguous array, which Python's side has made of the right type.
template <class T>
class Array {
 public:
  explicit Array(nb::handle array) {
    const int flags = std::is_const_v<T> ? PyBUF_SIMPLE : PyBUF_WRITABLE;
    if (PyObject_GetBuffer(array.ptr(), &view_, flags) != 0) throw nb::python_error();
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { PyBuffer_Release(&view_); }

  std::size_t size() const { return view_.len / sizeof(T); }
  T& operator[](std::size_t index) const { return static_cast<T*>(view_.buf)[index]; }
  std::span<T> part(std::size_t first, std::size_t count) const { return {&(*this)[first], count}; }

 private:
  Py_buffer view_;
};

template <class Range, class Convert>
nb::tuple tuple_of(const Range& range, const Convert& convert) {
  auto tuple = nb::steal<nb::tuple>(PyTuple_New(static_cast<Py_ssize_t>(range.size())));
  if (!tuple.is_valid()) throw nb::python_error();
  Py_ssize_t index = 0;
  for (const auto& item : range) {
    PyTuple_SET_ITEM(tuple.ptr(), index++, nb::cast(convert(item)).release().ptr());
  }
  return tuple;
}

}  // namespace nonagrid::python
