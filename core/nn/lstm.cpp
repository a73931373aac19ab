#include "core/nn/lstm.h"

#include <cmath>

#include "core/nn/compute.h"
#include "core/nn/lstm_kernel.h"

namespace attune {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct FusedLstm : torch::autograd::Function<FusedLstm> {
  enum Slot { Input, InputWeight, RecurrentWeight, Bias, Gates, Cells, Output };

  static LstmArrays arraysOf(const variable_list& tensors, const Layout& layout) {
    const auto data = [&](Slot slot) { return tensors[slot].data_ptr<float>(); };
    const auto width = tensors[RecurrentWeight].size(1);
    return {.layout = layout,
            .inputWidth = tensors[Input].size(1),
            .width = width,
            .directions = tensors[Bias].size(0) / (4 * width),
            .precision = ComputeScope::precision(),
            .input = data(Input),
            .inputWeight = data(InputWeight),
            .recurrentWeight = data(RecurrentWeight),
            .bias = data(Bias),
            .gates = data(Gates),
            .cells = data(Cells),
            .output = data(Output)};
  }

  static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& inputWeight,
                        const Tensor& recurrentWeight, const Tensor& bias, const Layout* layout) {
    const auto width = recurrentWeight.size(1);
    const auto directions = bias.size(0) / (4 * width);
    const auto perToken = [&](std::int64_t columns) {
      return at::empty({layout->tokens(), columns}, input.options());
    };
    const variable_list tensors{input,
                                inputWeight,
                                recurrentWeight,
                                bias,
                                perToken(gateStride(width, directions)),
                                perToken(directions * width),
                                perToken(directions * width)};
    runLstmForward(arraysOf(tensors, *layout));
    context->save_for_backward(tensors);
    context->saved_data["lengths"] = layout->lengths;
    return tensors[Output];
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    const auto lengths = std::exchange(context->saved_data["lengths"], {});
    TORCH_CHECK(!lengths.isNone(), "the fused LSTM allows one backward pass for each forward pass");
    const Layout layout(lengths.toIntVector());
    const auto saved = context->get_saved_variables();
    const auto onOutput = incoming[0].contiguous();
    const bool wantsWeights = context->needs_input_grad(InputWeight) ||
                              context->needs_input_grad(RecurrentWeight) ||
                              context->needs_input_grad(Bias);
    variable_list result(5);
    const auto allocate = [&](Slot slot, bool wanted) -> float* {
      if (!wanted) return nullptr;
      result[slot] = at::empty_like(saved[slot]);
      return result[slot].data_ptr<float>();
    };
    runLstmBackward(arraysOf(saved, layout),
                    {.output = onOutput.data_ptr<float>(),
                     .input = allocate(Input, context->needs_input_grad(Input)),
                     .inputWeight = allocate(InputWeight, wantsWeights),
                     .recurrentWeight = allocate(RecurrentWeight, wantsWeights),
                     .bias = allocate(Bias, wantsWeights)});
    return result;
  }
};

}  // namespace

Lstm::Lstm(ParameterSet& parameters, const std::string& name, std::int64_t inputWidth,
           std::int64_t width, std::int64_t directions)
    : width_(width), directions_(directions) {
  const auto gates = directions * 4 * width;
  inputWeight_ = parameters.declare(name + ".input", {gates, inputWidth}, 1 / std::sqrt(inputWidth),
                                    kClassifierRate);
  recurrentWeight_ = parameters.declare(name + ".recurrent", {gates, width}, 1 / std::sqrt(width),
                                        kClassifierRate);
  bias_ = parameters.declare(name + ".bias", {gates}, 0, kClassifierRate);
}

Tensor Lstm::operator()(const Tensor& input, const Packing& packing, const Repeats* repeats) const {
  if (!usesOwnKernels(input)) return reference(input, packing);
  TORCH_CHECK(input.size(0) == packing.tokens() && input.size(1) == inputWeight_.size(1),
              "LSTM: the input has the wrong shape");
  if (repeats != nullptr && !at::GradMode::is_enabled()) {
    const auto distinct = input.index_select(0, at::tensor(repeats->firsts, at::kLong));
    const variable_list tensors{distinct,
                                inputWeight_,
                                recurrentWeight_,
                                bias_,
                                at::empty({distinct.size(0), gateStride(width_, directions_)}),
                                at::empty({0}),
                                at::empty({packing.tokens(), outputWidth()})};
    runLstmOnDistinct(FusedLstm::arraysOf(tensors, packing), distinct.size(0),
                      repeats->kinds.data());
    return tensors[FusedLstm::Output];
  }
  return FusedLstm::apply(input.contiguous(), inputWeight_, recurrentWeight_, bias_,
                          static_cast<const Layout*>(&packing));
}

Tensor Lstm::reference(const Tensor& input, const Packing& packing) const {
  // cuDNN wants views into one block: every direction's two matrices, then their two biases.
  const auto inputWeights = inputWeight_.chunk(directions_);
  const auto recurrentWeights = recurrentWeight_.chunk(directions_);
  std::vector<Tensor> pieces;
  for (std::int64_t direction = 0; direction < directions_; ++direction) {
    pieces.push_back(inputWeights[direction].flatten());
    pieces.push_back(recurrentWeights[direction].flatten());
  }
  for (const auto& bias : bias_.chunk(directions_)) {
    pieces.push_back(bias);
    pieces.push_back(at::zeros_like(bias));
  }
  std::vector<std::int64_t> sizes(pieces.size());
  std::ranges::transform(pieces, sizes.begin(), [](const Tensor& piece) { return piece.numel(); });
  const auto views = at::cat(pieces).split_with_sizes(sizes);

  std::vector<Tensor> weights;
  for (std::int64_t direction = 0; direction < directions_; ++direction) {
    weights.push_back(views[2 * direction].view({4 * width_, -1}));
    weights.push_back(views[2 * direction + 1].view({4 * width_, -1}));
    weights.push_back(views[2 * (directions_ + direction)]);
    weights.push_back(views[2 * (directions_ + direction) + 1]);
  }
  const auto start = at::zeros({directions_, packing.texts(), width_}, input.options());
  return std::get<0>(at::lstm(input, at::tensor(packing.active, at::kLong), {start, start}, weights,
                              /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0,
                              /*train=*/at::GradMode::is_enabled(), directions_ == 2));
}

}  // namespace attune
