// The colours and styles that several kinds of constraint share; each has its others in its own
// file. Widths are in hundredths of a cell. Kinds of line differ in more than colour, so that they
// survive a grey printer.
#pragma once

#include "model/picture/canvas.hpp"

namespace nonagrid::style {

inline constexpr Colour kInk = 0x16181d;
inline constexpr Colour kGrey = 0x5d6470;
inline constexpr Colour kSilver = 0xcdd1d8;
inline constexpr Colour kWhite = 0xffffff;

inline constexpr double kRingRadius = 38;

inline constexpr Style kPaper{.name = "paper", .fill = kWhite};
inline constexpr Style kFrame{.name = "frame", .stroke = kInk, .width = 8};
inline constexpr Style kShading{.name = "window", .fill = 0xe6e9ee};
inline constexpr Style kShape{.name = "shape", .fill = kSilver};
inline constexpr Style kSign{.name = "sign", .fill = kInk, .font = Font::sans_bold};
inline constexpr Style kPointer{.name = "pointer", .stroke = kGrey, .width = 3.5, .round = true};
inline constexpr Style kRing{.name = "ring", .stroke = kGrey, .width = 3.5};
inline constexpr Style kWhiteDot{.name = "white-dot", .fill = kWhite, .stroke = kInk, .width = 2.5};

}  // namespace nonagrid::style
