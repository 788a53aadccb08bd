#include "rows.hpp"

#include "module.hpp"
#include "nonagrid/files.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::python {
namespace {

// The parts of a `Grids` besides its array.
struct OtherRows {
  nb::dict others;
  nb::dict errors;

  void add(std::size_t row, PyGrid given, Cells& cells) const {
    const bool is_flat = given.is_flat();
    cells = is_flat ? given.puzzle().clues.cells() : Cells{};
    if (!is_flat) others[nb::int_(row)] = std::move(given);
  }

  void add(std::size_t row, Record record, Cells& cells) const {
    if (record.position) return add(row, py_grid_of(std::move(record)), cells);
    cells = {};
    others[nb::int_(row)] = nb::none();
    errors[nb::int_(row)] =
        nb::bytes(record.error.data(), record.error.size()).attr("decode")("utf-8", "replace");
  }
};

// Text that is no puzzle is a fault in the data, and keeps its row. Anything else that is wrong is
// a fault in the program, and raises.
nb::tuple read_rows(nb::handle items, nb::handle array, nb::handle rules, nb::handle box,
                    nb::handle symbols) {
  const ReadOptions reading = read_options_for(rules, box, symbols);
  const bool takes_cells = reading.rules.is_plain() && !reading.box && reading.symbols.empty();
  const Array<Cells> cells(array);
  const auto list = nb::cast<nb::list>(items);
  const OtherRows found;
  for (std::size_t row = 0; row < std::min(cells.size(), list.size()); row++) {
    const nb::handle borrowed = PyList_GET_ITEM(list.ptr(), row);
    const std::optional<std::string_view> text = as_text(borrowed);
    if (text && takes_cells && read_cells(*text, cells[row])) continue;
    const nb::object item = nb::borrow(borrowed);
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    try {
      if (text) {
        found.add(row, read_one(*text, reading), cells[row]);
      } else if (is_missing(item)) {
        found.add(row, Record{.error = "the puzzle is missing"}, cells[row]);
      } else {
        found.add(row, py_grid_of(item, reading), cells[row]);
      }
    } catch (const Error& error) {
      throw Error(Rows::in_row(row, error.what()));
    } catch (const nb::builtin_exception& error) {
      raise_type_error(Rows::in_row(row, error.what()));
    }
  }
  return nb::make_tuple(found.others, found.errors);
}

nb::tuple read_stream(nb::handle blocks, nb::handle keywords) {
  nb::object block;
  const auto next_block = [&] {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    block = nb::module_::import_("builtins").attr("next")(blocks, nb::bytes(""));
    return as_text(block).value();
  };
  FileReader reader(next_block, api::read_options(options_for("convert", keywords)));
  reader.notify = [](const std::string& notice) {
    if (PyErr_WarnFormat(PyExc_UserWarning, 2, "%s", notice.c_str()) != 0) throw nb::python_error();
  };
  const auto next_chunk = [&] {
    try {
      return reader.next();
    } catch (const Error& error) {
      if (reader.member().empty()) throw;
      throw Error(reader.member() + ": " + error.what());
    }
  };
  Batch batch;
  nb::bytearray digits;
  const OtherRows found;
  while (const std::optional<Chunk> chunk = next_chunk()) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    batch.parse(*chunk);
    const std::size_t first = digits.size() / sizeof(Cells);
    digits.resize((first + batch.size()) * sizeof(Cells));
    Cells* cells = static_cast<Cells*>(digits.data()) + first;
    std::copy(batch.cells().begin(), batch.cells().end(), cells);
    for (std::size_t i = 0; i < batch.size(); i++) {
      if (!batch.is_plain(i)) found.add(first + i, batch.record(i), cells[i]);
    }
  }
  return nb::make_tuple(digits, found.others, found.errors);
}

nb::list lines_of(nb::handle array) {
  const Array<const Cells> cells(array);
  nb::list lines;
  char line[sizeof(Cells)];
  for (const Cells& row : cells.part(0, cells.size())) {
    lines.append(nb::str(line, write_cells(row, line) - line));
  }
  return lines;
}

}  // namespace

Rows::Rows(nb::handle grids)
    : cells_(nb::getattr(grids, "_cells")), owners_(nb::cast<nb::dict>(grids.attr("_others"))) {
  for (const auto [row, grid] : owners_) {
    const PyGrid* given = grid.is_none() ? nullptr : &nb::cast<const PyGrid&>(grid);
    others_.emplace_hint(others_.end(), nb::cast<std::size_t>(row), given);
    if (given != nullptr) other_puzzles_++;
  }
}

std::optional<PyGrid> Rows::at(std::size_t row) const {
  const auto other = others_.find(row);
  if (other == others_.end()) return PyGrid{{{Grid(cells_[row])}}};
  return other->second != nullptr ? std::optional(*other->second) : std::nullopt;
}

std::string Rows::in_row(std::size_t row, const char* message) {
  return "puzzle at index " + std::to_string(row) + ": " + message;
}

void bind_rows(nb::module_& module) {
  define(module, "read_rows", read_rows);
  define(module, "read_stream", read_stream);
  define(module, "lines_of", lines_of);
}

}  // namespace nonagrid::python
