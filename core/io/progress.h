#pragma once

#include <functional>
#include <stop_token>

#include "core/io/error.h"

namespace attune {

// Lets slow work say how far it is, and be cancelled. Such work calls it every few milliseconds.
struct Progress {
  std::function<void(double share)> report;  // from 0 to 1, on the working thread; may be empty
  std::stop_token stop;

  void throwIfCancelled() const {
    if (stop.stop_requested()) throw Cancelled();
  }
  void update(double share) const {
    throwIfCancelled();
    if (report) report(share);
  }
};

// Lets one step of longer work report its own 0 to 1 as `from` to `to`.
inline Progress partOf(const Progress& whole, double from, double to) {
  return {[whole, from, to](double share) { whole.update(from + share * (to - from)); },
          whole.stop};
}

}  // namespace attune
