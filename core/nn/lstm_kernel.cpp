#include "core/nn/lstm_kernel.h"

#include <omp.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "core/nn/kernels.h"

namespace attune {
namespace {

// What one thread walks through: one direction of the texts from `first` up to `last`.
struct Lane {
  std::int64_t direction;
  std::int64_t first;
  std::int64_t last;
};

// Texts do not depend on each other, so threads beyond the directions split the batch, down to the
// fewest rows that still make an efficient product.
std::vector<Lane> lanesFor(const LstmArrays& arrays) {
  constexpr std::int64_t kFewestTexts = 8;
  const auto texts = arrays.layout.texts();
  const auto parts = std::max<std::int64_t>(
      1, std::min(omp_get_max_threads() / arrays.directions, texts / kFewestTexts));
  std::vector<Lane> lanes;
  for (std::int64_t direction = 0; direction < arrays.directions; ++direction) {
    for (std::int64_t part = 0; part < parts; ++part) {
      lanes.push_back({direction, texts * part / parts, texts * (part + 1) / parts});
    }
  }
  return lanes;
}

// The tokens that a lane reads at one turn: `count` neighbouring rows.
struct Turn {
  std::int64_t row = 0;
  std::int64_t count = 0;
};

Turn turnOf(const Layout& layout, const Lane& lane, std::int64_t turn) {
  if (turn < 0 || turn >= layout.longest()) return {};
  const auto position = lane.direction == 0 ? turn : layout.longest() - 1 - turn;
  return {layout.row(lane.first, position),
          std::clamp(layout.active[position], lane.first, lane.last) - lane.first};
}

// One direction's columns of an array with a row for each token.
template <typename Value>
struct Columns {
  Value* start;
  std::int64_t stride;
  Value* operator[](std::int64_t row) const { return start + row * stride; }
};

template <typename Value>
Columns<Value> stateColumns(Value* states, const LstmArrays& arrays, std::int64_t direction) {
  return {states + direction * arrays.width, arrays.directions * arrays.width};
}

Columns<float> gateColumns(const LstmArrays& arrays, std::int64_t direction) {
  return {arrays.gates + direction * 4 * arrays.width, gateStride(arrays.width, arrays.directions)};
}

Factor recurrentFactor(const LstmArrays& arrays, std::int64_t direction) {
  const auto width = arrays.width;
  return {arrays.recurrentWeight + direction * 4 * width * width, 4 * width, width, width,
          arrays.precision};
}

void projectInput(const LstmArrays& arrays, std::int64_t rows) {
  const auto inputWidth = arrays.inputWidth;
  const Factor input(arrays.input, rows, inputWidth, inputWidth, arrays.precision);
  const Factor weight(arrays.inputWeight, arrays.directions * 4 * arrays.width, inputWidth,
                      inputWidth, arrays.precision);
  multiply(input.plain(), weight.transposed(), arrays.gates,
           gateStride(arrays.width, arrays.directions));
}

// Keeps gates and cells for one turn only, where they stay in the cache.
void walkWithoutTrace(const LstmArrays& arrays, const Lane& lane, const std::int64_t* kinds) {
  const auto width = arrays.width;
  const auto projected = gateColumns(arrays, lane.direction);
  const auto output = stateColumns(arrays.output, arrays, lane.direction);
  const auto recurrent = recurrentFactor(arrays, lane.direction);
  const auto stride = gateStride(width, 1);
  std::vector<float> gates((lane.last - lane.first) * stride);
  std::vector<float> cells((lane.last - lane.first) * width);

  for (std::int64_t turn = 0; turn < arrays.layout.longest(); ++turn) {
    const auto now = turnOf(arrays.layout, lane, turn);
    const auto before = turnOf(arrays.layout, lane, turn - 1);
    for (std::int64_t i = 0; i < now.count; ++i) {
      std::copy_n(projected[kinds[now.row + i]], 4 * width, &gates[i * stride]);
    }
    if (const auto continuing = std::min(now.count, before.count); continuing > 0) {
      const Factor states(output[before.row], continuing, width, output.stride, arrays.precision);
      multiply(states.plain(), recurrent.transposed(), gates.data(), stride, Write::Add);
    }
    for (std::int64_t i = 0; i < now.count; ++i) {
      kernels::lstmForward(&gates[i * stride], arrays.bias + lane.direction * 4 * width,
                           &cells[i * width], &cells[i * width], output[now.row + i], width);
    }
  }
}

void walkForward(const LstmArrays& arrays, const Lane& lane) {
  const auto width = arrays.width;
  const auto gates = gateColumns(arrays, lane.direction);
  const auto cells = stateColumns(arrays.cells, arrays, lane.direction);
  const auto output = stateColumns(arrays.output, arrays, lane.direction);
  const auto recurrent = recurrentFactor(arrays, lane.direction);
  const float* bias = arrays.bias + lane.direction * 4 * width;
  const std::vector<float> zeros(width);

  for (std::int64_t turn = 0; turn < arrays.layout.longest(); ++turn) {
    const auto now = turnOf(arrays.layout, lane, turn);
    const auto before = turnOf(arrays.layout, lane, turn - 1);
    const auto continuing = std::min(now.count, before.count);
    if (continuing > 0) {
      const Factor states(output[before.row], continuing, width, output.stride, arrays.precision);
      multiply(states.plain(), recurrent.transposed(), gates[now.row], gates.stride, Write::Add);
    }
    for (std::int64_t i = 0; i < now.count; ++i) {
      kernels::lstmForward(gates[now.row + i], bias,
                           i < continuing ? cells[before.row + i] : zeros.data(),
                           cells[now.row + i], output[now.row + i], width);
    }
  }
}

// Also lays each token's previous state beside it, so that the recurrent weights' gradient is one
// large product afterwards.
void walkBackward(const LstmArrays& arrays, const Lane& lane, const float* onOutputs,
                  float* previousStates, float* onBias) {
  const auto width = arrays.width;
  const auto gates = gateColumns(arrays, lane.direction);
  const auto cells = stateColumns(arrays.cells, arrays, lane.direction);
  const auto output = stateColumns(arrays.output, arrays, lane.direction);
  const auto onOutput = stateColumns(onOutputs, arrays, lane.direction);
  const auto recurrent = recurrentFactor(arrays, lane.direction);
  const std::vector<float> zeros(width);
  // A text's rows here stay zero until the walk reaches its last token.
  std::vector<float> onHidden((lane.last - lane.first) * width);
  std::vector<float> onCell(onHidden.size());

  for (auto turn = arrays.layout.longest() - 1; turn >= 0; --turn) {
    const auto now = turnOf(arrays.layout, lane, turn);
    const auto before = turnOf(arrays.layout, lane, turn - 1);
    const auto continuing = std::min(now.count, before.count);
    for (std::int64_t i = 0; i < now.count; ++i) {
      const auto row = now.row + i;
      kernels::lstmBackward(
          gates[row], i < continuing ? cells[before.row + i] : zeros.data(), cells[row],
          {onOutput[row], &onHidden[i * width], &onCell[i * width], onBias}, width);
      if (previousStates == nullptr) continue;
      std::copy_n(i < continuing ? output[before.row + i] : zeros.data(), width,
                  stateColumns(previousStates, arrays, lane.direction)[row]);
    }
    if (continuing > 0) {
      const Factor onGates(gates[now.row], continuing, 4 * width, gates.stride, arrays.precision);
      multiply(onGates.plain(), recurrent.plain(), onHidden.data(), width);
    }
  }
}

}  // namespace

void runLstmForward(const LstmArrays& arrays) {
  projectInput(arrays, arrays.layout.tokens());
  const auto lanes = lanesFor(arrays);
#pragma omp parallel for
  for (const auto& lane : lanes) walkForward(arrays, lane);
}

void runLstmOnDistinct(const LstmArrays& arrays, std::int64_t distinct, const std::int64_t* kinds) {
  projectInput(arrays, distinct);
  const auto lanes = lanesFor(arrays);
#pragma omp parallel for
  for (const auto& lane : lanes) walkWithoutTrace(arrays, lane, kinds);
}

void runLstmBackward(const LstmArrays& arrays, const LstmGradientArrays& gradients) {
  const auto tokens = arrays.layout.tokens();
  const auto width = arrays.width;
  const auto inputWidth = arrays.inputWidth;
  const auto gateCount = arrays.directions * 4 * width;
  const bool wantsWeights = gradients.inputWeight != nullptr;
  std::unique_ptr<float[]> previousStates;
  if (wantsWeights) {
    previousStates = std::make_unique_for_overwrite<float[]>(tokens * arrays.directions * width);
  }

  const auto lanes = lanesFor(arrays);
  std::vector<float> laneBiases(lanes.size() * 4 * width);
#pragma omp parallel for
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    walkBackward(arrays, lanes[i], gradients.output, previousStates.get(),
                 &laneBiases[i * 4 * width]);
  }

  const Factor onGates(arrays.gates, tokens, gateCount, gateStride(width, arrays.directions),
                       arrays.precision);
  if (gradients.input != nullptr) {
    const Factor weight(arrays.inputWeight, gateCount, inputWidth, inputWidth, arrays.precision);
    multiply(onGates.plain(), weight.plain(), gradients.input, inputWidth);
  }
  if (!wantsWeights) return;

  const Factor input(arrays.input, tokens, inputWidth, inputWidth, arrays.precision);
  multiply(onGates.transposed(), input.plain(), gradients.inputWeight, inputWidth);
  const auto stateCount = arrays.directions * width;
  const Factor states(previousStates.get(), tokens, stateCount, stateCount, arrays.precision);
  for (std::int64_t direction = 0; direction < arrays.directions; ++direction) {
    multiply(onGates.transposed().rowRange(direction * 4 * width, 4 * width),
             states.plain().columnRange(direction * width, width),
             gradients.recurrentWeight + direction * 4 * width * width, width);
  }
  std::fill_n(gradients.bias, gateCount, 0.0F);
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    kernels::addScaled(&laneBiases[i * 4 * width], 1,
                       gradients.bias + lanes[i].direction * 4 * width, 4 * width);
  }
}

}  // namespace attune
