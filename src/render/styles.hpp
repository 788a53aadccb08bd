// Every colour and line weight. Those of a grid are in hundredths of a cell, and those of a page
// in points. Kinds of line differ in more than colour, so that they survive a grey printer.
#pragma once

#include "render/canvas.hpp"

namespace nonagrid::render::style {

inline constexpr Colour kInk = 0x16181d;
inline constexpr Colour kGrey = 0x5d6470;
inline constexpr Colour kSilver = 0xcdd1d8;
inline constexpr Colour kWhite = 0xffffff;

inline constexpr Style kPaper{.name = "paper", .fill = kWhite};
inline constexpr Style kCellLine{.name = "cell-line", .stroke = 0x969ca6, .width = 1.5};
inline constexpr Style kBorder{.name = "border", .stroke = kInk, .width = 6};
inline constexpr Style kFrame{.name = "frame", .stroke = kInk, .width = 8};
inline constexpr Style kClue{.name = "clue", .fill = kInk, .font = Font::sans_bold};
inline constexpr Style kEntry{.name = "entry", .fill = 0x2456b3};
inline constexpr Style kMark{.name = "mark", .fill = kGrey};
inline constexpr Style kCaption{.name = "caption", .fill = kInk, .font = Font::serif};

inline constexpr Style kWindow{.name = "window", .fill = 0xe6e9ee};
inline constexpr Style kRegion{.name = "region", .fill = 0xe2f0e4};
inline constexpr Style kRegionEdge{.name = "region-edge", .stroke = 0x4d9a5c, .width = 2};
inline constexpr Style kClone{.name = "clone", .fill = 0xfaeccb};
inline constexpr Style kShape{.name = "shape", .fill = kSilver};
inline constexpr Style kDiagonal{.name = "diagonal", .stroke = 0x8fb4e3, .width = 4};
inline constexpr Style kCage{.name = "cage", .stroke = kInk, .width = 1.8, .dash = 6};
inline constexpr Style kSign{.name = "sign", .fill = kInk, .font = Font::sans_bold};
inline constexpr Style kInverseSign{
    .name = "inverse-sign", .fill = kWhite, .font = Font::sans_bold};
inline constexpr Style kSum{.name = "sum", .stroke = 0x2f6fd0, .width = 2};
inline constexpr Style kInequality{.name = "inequality", .stroke = kInk, .width = 4, .round = true};
inline constexpr Style kPillEdge{
    .name = "pill-edge", .stroke = kGrey, .width = 79.5, .round = true};
inline constexpr Style kPill{.name = "pill", .stroke = kWhite, .width = 72.5, .round = true};
inline constexpr Style kPointer{.name = "pointer", .stroke = kGrey, .width = 3.5, .round = true};
inline constexpr Style kRing{.name = "ring", .stroke = kGrey, .width = 3.5};
inline constexpr Style kWhiteDot{.name = "white-dot", .fill = kWhite, .stroke = kInk, .width = 2.5};
inline constexpr Style kBlackDot{.name = "black-dot", .fill = kInk, .stroke = kInk, .width = 2.5};
inline constexpr Style kThermometer{
    .name = "thermometer", .stroke = kSilver, .width = 27, .round = true};
inline constexpr Style kRenban{.name = "renban", .stroke = 0xe3c6f2, .width = 32, .round = true};
inline constexpr Style kWhisper{.name = "whisper", .stroke = 0x86d19a, .width = 15, .round = true};
inline constexpr Style kPalindrome{
    .name = "palindrome", .stroke = 0xf3b269, .width = 7, .round = true};
inline constexpr Style kRegionSum{
    .name = "region-sum", .stroke = 0x8cc6f0, .width = 12, .round = true, .dash = 18};
inline constexpr Style kBetween{.name = "between", .stroke = 0x9aa5b6, .width = 7};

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

}  // namespace nonagrid::render::style
