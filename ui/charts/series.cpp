#include "ui/charts/series.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace attune::ui {

void Series::Totals::add(const Totals& other) {
  low = std::min(low, other.low);
  high = std::max(high, other.high);
  sum += other.sum;
}

Series::Series(std::span<const double> xs, std::span<const double> ys) {
  for (std::size_t i = 0; i < xs.size(); ++i) append(xs[i], ys[i]);
}

void Series::exchangeWith(Series& other) {
  for (std::size_t theirs = 0; theirs < other.size() && !empty(); ++theirs) {
    if (const auto own = nearest(other.x(theirs)); x(own) == other.x(theirs))
      std::swap(ys_[own], other.ys_[theirs]);
  }
  for (auto* series : {this, &other}) *series = Series(series->xs_, series->ys_);
}

void Series::append(double x, double y) {
  if (!std::isfinite(x) || !std::isfinite(y)) return;
  if (size() % blockSize == 0) {
    blocks_.push_back({y, y, y});
  } else {
    blocks_.back().add({y, y, y});
  }
  xs_.push_back(x);
  ys_.push_back(y);
}

std::size_t Series::nearest(double x) const {
  const std::size_t after = std::ranges::lower_bound(xs_, x) - xs_.begin();
  if (after == 0) return 0;
  return after == size() || x - xs_[after - 1] < xs_[after] - x ? after - 1 : after;
}

std::vector<Series::Bucket> Series::summarise(double from, double to, std::size_t most) const {
  std::size_t first = std::ranges::lower_bound(xs_, from) - xs_.begin();
  std::size_t end = std::ranges::upper_bound(xs_, to) - xs_.begin();
  if (first > 0) --first;
  if (end < size()) ++end;
  if (end <= first) return {};

  // Buckets start at multiples of a power of two, so the picture holds still as points arrive.
  const auto width = std::bit_ceil((end - first + most - 1) / most);
  std::vector<Bucket> buckets;
  for (auto start = first / width * width; start < end; start += width) {
    const auto stop = std::min(start + width, size());
    Totals totals{ys_[start], ys_[start], 0};
    if (width >= blockSize) {
      for (auto i = start; i < stop; i += blockSize) totals.add(blocks_[i / blockSize]);
    } else {
      for (auto i = start; i < stop; ++i) totals.add({ys_[i], ys_[i], ys_[i]});
    }
    buckets.push_back({(xs_[start] + xs_[stop - 1]) / 2, totals.low, totals.high,
                       totals.sum / static_cast<double>(stop - start)});
  }
  return buckets;
}

void smooth(std::vector<Series::Bucket>& buckets, const std::vector<double>& breaks) {
  const auto raw = buckets;
  const auto count = std::ssize(raw);
  const auto reach = std::min<std::ptrdiff_t>(count / 10, 16);
  std::vector<std::ptrdiff_t> stretch(raw.size());
  std::ranges::transform(raw, stretch.begin(), [&](const Series::Bucket& bucket) {
    return std::ranges::lower_bound(breaks, bucket.x) - breaks.begin();
  });
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    double sum = 0;
    double weights = 0;
    // The window narrows at the start, where a loss falls fastest and averaging would hide it.
    const auto own = std::min(reach, i + 1);
    for (auto j = std::max<std::ptrdiff_t>(0, i - own); j <= std::min(count - 1, i + own); ++j) {
      if (stretch[j] != stretch[i]) continue;
      const auto weight = static_cast<double>(own + 1 - std::abs(i - j));
      sum += weight * raw[j].mean;
      weights += weight;
    }
    buckets[i].mean = sum / weights;
  }
}

}  // namespace attune::ui
