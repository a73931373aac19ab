#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace attune::ui {

// The points of one curve, in order of x. Summarising any stretch of it takes about as long for a
// million points as for ten thousand.
class Series {
 public:
  struct Bucket {
    double x = 0;  // the middle of the points that it stands for
    double low = 0;
    double high = 0;
    double mean = 0;
  };

  Series() = default;
  Series(std::span<const double> xs, std::span<const double> ys);

  void append(double x, double y);  // a point that is not finite is left out

  void exchangeWith(Series& other);  // the values at each x that both have

  std::size_t size() const { return xs_.size(); }
  bool empty() const { return xs_.empty(); }
  double x(std::size_t index) const { return xs_[index]; }
  double y(std::size_t index) const { return ys_[index]; }
  std::size_t nearest(double x) const;  // needs a point

  // About `most` buckets at most, covering [from, to] and one point beyond each end. Spikes survive
  // in `low` and `high`. With few enough points, each is a bucket.
  std::vector<Bucket> summarise(double from, double to, std::size_t most) const;

 private:
  struct Totals {
    double low;
    double high;
    double sum;
    void add(const Totals& other);
  };
  static constexpr std::size_t blockSize = 64;

  std::vector<double> xs_;
  std::vector<double> ys_;
  std::vector<Totals> blocks_;
};

// Replaces each mean by a centred, weighted average of its neighbours'. Nothing is averaged across
// one of the `breaks`, which are in order: the effect of a change must not seem to precede it.
void smooth(std::vector<Series::Bucket>& buckets, const std::vector<double>& breaks = {});

}  // namespace attune::ui
