#pragma once

#include <boost/math/statistics/univariate_statistics.hpp>
#include <cmath>
#include <vector>

namespace attune {

class Mean {
 public:
  void add(double value) { values_.push_back(value); }
  double value() const { return values_.empty() ? 0 : boost::math::statistics::mean(values_); }

  // Half of its 95% interval.
  double margin() const {
    if (values_.size() < 2) return 0;
    return 1.96 * std::sqrt(boost::math::statistics::sample_variance(values_) / values_.size());
  }

 private:
  std::vector<double> values_;
};

}  // namespace attune
