#pragma once

#include <cstdint>
#include <vector>

namespace nonagrid::general {

// Variables in order of how much they took part in recent conflicts (VSIDS, from Chaff): a heap.
class Activity {
 public:
  explicit Activity(std::uint32_t variable_count) : scores_(variable_count), places_(variable_count, kAbsent) {
    heap_.reserve(variable_count);
  }

  bool empty() const { return heap_.empty(); }
  std::uint32_t top() const { return heap_[0]; }
  float score(std::uint32_t variable) const { return scores_[variable]; }

  void insert(std::uint32_t variable) {
    if (places_[variable] != kAbsent) return;
    heap_.push_back(variable);
    raise(variable, static_cast<int>(heap_.size()) - 1);
  }

  void pop() {
    places_[heap_[0]] = kAbsent;
    const std::uint32_t last = heap_.back();
    heap_.pop_back();
    const int size = static_cast<int>(heap_.size());
    if (size == 0) return;
    int place = 0;
    for (int child = 1; child < size; place = child, child = 2 * place + 1) {
      child += child + 1 < size && scores_[heap_[child + 1]] > scores_[heap_[child]] ? 1 : 0;
      if (scores_[heap_[child]] <= scores_[last]) break;
      put(heap_[child], place);
    }
    put(last, place);
  }

  void bump(std::uint32_t variable, float share = 1) {
    scores_[variable] += bump_ * share;
    if (places_[variable] != kAbsent) raise(variable, places_[variable]);
  }

  // Makes later bumps count for more.
  void age(float growth) {
    bump_ *= growth;
    if (bump_ < 1e20F) return;
    for (float& score : scores_) score = score < 1 ? 0 : score / bump_;
    bump_ = 1;
  }

 private:
  static constexpr int kAbsent = -1;

  void put(std::uint32_t variable, int place) {
    heap_[place] = variable;
    places_[variable] = place;
  }

  void raise(std::uint32_t variable, int place) {
    for (; place > 0 && scores_[heap_[(place - 1) / 2]] < scores_[variable]; place = (place - 1) / 2) {
      put(heap_[(place - 1) / 2], place);
    }
    put(variable, place);
  }

  std::vector<float> scores_;
  std::vector<int> places_;
  std::vector<std::uint32_t> heap_;
  float bump_ = 1;
};

}  // namespace nonagrid::general
