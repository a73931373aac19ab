#pragma once

#include <span>
#include <vector>

namespace attune::topics {

// Plain numbers, row after row.
struct Matrix {
  Matrix() = default;
  Matrix(std::size_t rowCount, std::size_t columnCount)
      : rows(rowCount), columns(columnCount), values(rowCount * columnCount) {}

  std::span<float> operator[](std::size_t row) { return {&values[row * columns], columns}; }
  std::span<const float> operator[](std::size_t row) const {
    return {&values[row * columns], columns};
  }
  bool operator==(const Matrix&) const = default;

  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<float> values;
};

}  // namespace attune::topics
