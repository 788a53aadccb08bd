// The styles of a grid, in hundredths of a cell, and of a page, in points.
#pragma once

#include "model/picture/palette.hpp"

namespace nonagrid::style {

inline constexpr Style kCellLine{.name = "cell-line", .stroke = 0x969ca6, .width = 1.5};
inline constexpr Style kBorder{.name = "border", .stroke = kInk, .width = 6};
inline constexpr Style kClue{.name = "clue", .fill = kInk, .font = Font::sans_bold};
inline constexpr Style kEntry{.name = "entry", .fill = 0x2456b3};
inline constexpr Style kMark{.name = "mark", .fill = kGrey};
inline constexpr Style kCaption{.name = "caption", .fill = kInk, .font = Font::serif};

// In the order of `DrawOptions::Tone`.
inline constexpr Style kCellTones[] = {
    {.name = "area", .fill = 0xeaf0fb},     {.name = "pattern", .fill = 0xfdf0c2},
    {.name = "contrast", .fill = 0xe9defa}, {.name = "placed", .fill = 0xd2f2da},
    {.name = "removed", .fill = 0xfde6e3},  {.name = "clash", .fill = 0xf9c4bf}};
inline constexpr Style kMarkTones[] = {
    {.name = "area-mark", .fill = 0xc5d6f5},     {.name = "pattern-mark", .fill = 0xf7cd4d},
    {.name = "contrast-mark", .fill = 0xc7adf5}, {.name = "placed-mark", .fill = 0x7fdb97},
    {.name = "removed-mark", .fill = 0xf79d94},  {.name = "clash-mark", .fill = 0xf79d94}};
inline constexpr Style kTonedMark{.name = "toned-mark", .fill = kInk, .font = Font::sans_bold};
inline constexpr Style kStrongLink{.name = "link", .stroke = 0xc2410c, .width = 3, .round = true};
inline constexpr Style kWeakLink{
    .name = "link", .stroke = 0xc2410c, .width = 3, .round = true, .dash = 7};

inline constexpr Style kTitle{.name = "title", .fill = kInk, .font = Font::serif_bold};
inline constexpr Style kAside{.name = "aside", .fill = kGrey, .font = Font::serif_italic};
inline constexpr Style kRule{.name = "rule", .stroke = kInk, .width = 0.5};
inline constexpr Style kFullPip{.name = "full-pip", .fill = kInk, .stroke = kInk, .width = 0.5};

}  // namespace nonagrid::style
