#include "values.hpp"

#include <cmath>

namespace nonagrid::python {

std::string described(nb::handle value) {
  const nb::object shortened = nb::module_::import_("reprlib").attr("repr")(value);
  return nb::cast<std::string>(shortened) + " (" + Py_TYPE(value.ptr())->tp_name + ")";
}

void raise_type_error(const std::string& message) { throw nb::type_error(message.c_str()); }

std::optional<std::string_view> as_text(nb::handle source) {
  if (PyBytes_Check(source.ptr())) {
    return std::string_view(PyBytes_AS_STRING(source.ptr()), PyBytes_GET_SIZE(source.ptr()));
  }
  if (!PyUnicode_Check(source.ptr())) return std::nullopt;
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(source.ptr(), &size);
  if (text == nullptr) throw nb::python_error();
  return std::string_view(text, size);
}

bool is_missing(nb::handle value) {
  if (PyFloat_Check(value.ptr())) return std::isnan(PyFloat_AS_DOUBLE(value.ptr()));
  return value.is_none() || std::string_view(Py_TYPE(value.ptr())->tp_name).ends_with("NAType");
}

bool is_sequence(nb::handle value) { return PySequence_Check(value.ptr()) && !as_text(value); }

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

}  // namespace nonagrid::python
