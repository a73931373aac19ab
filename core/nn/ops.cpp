#include "core/nn/ops.h"

#include <limits>

#include "core/nn/compute.h"
#include "core/nn/kernels.h"

namespace attune::ops {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::Function;
using torch::autograd::variable_list;

constexpr double kLowest = -std::numeric_limits<double>::infinity();

float* rowOf(const Tensor& matrix, std::int64_t row) {
  return matrix.data_ptr<float>() + row * matrix.size(1);
}

// A contiguous matrix, without a call into LibTorch for each row.
struct Rows {
  explicit Rows(const Tensor& matrix) : start(matrix.data_ptr<float>()), width(matrix.size(1)) {}
  float* operator[](std::int64_t row) const { return start + row * width; }
  float* start;
  std::int64_t width;
};

// Calls body(text, row) for every token. A text stays on one thread, so its sums have one order.
template <typename Body>
void forEachToken(const Layout& layout, const Body& body) {
#pragma omp parallel for schedule(static, 16)
  for (std::int64_t text = 0; text < layout.texts(); ++text) {
    for (std::int64_t position = 0; position < layout.lengths[text]; ++position) {
      body(text, layout.row(text, position));
    }
  }
}

Factor factorOf(const Tensor& matrix, Precision precision) {
  return {matrix.data_ptr<float>(), matrix.size(0), matrix.size(1), matrix.size(1), precision};
}

c10::optional<Tensor> optional(const Tensor& tensor) {
  return tensor.defined() ? c10::optional<Tensor>(tensor.contiguous()) : c10::nullopt;
}

struct Linear : Function<Linear> {
  static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& weight,
                        const c10::optional<Tensor>& bias, Precision precision) {
    auto result = at::empty({x.size(0), weight.size(0)}, x.options());
    if (bias) {
      const Rows rows(result);
      const float* values = bias->data_ptr<float>();
#pragma omp parallel for if (x.size(0) > 256)
      for (std::int64_t row = 0; row < x.size(0); ++row) std::copy_n(values, rows.width, rows[row]);
    }
    multiply(factorOf(x, precision).plain(), factorOf(weight, precision).transposed(),
             result.data_ptr<float>(), result.size(1), bias ? Write::Add : Write::Replace);
    context->save_for_backward({x, weight});
    context->saved_data["biased"] = bias.has_value();
    context->saved_data["precision"] = static_cast<std::int64_t>(precision);
    return result;
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    const auto saved = context->get_saved_variables();
    const auto& x = saved[0];
    const auto& weight = saved[1];
    const auto precision = static_cast<Precision>(context->saved_data["precision"].toInt());
    const auto onResult = incoming[0].contiguous();
    const auto gradient = factorOf(onResult, precision);
    variable_list result(4);
    if (context->needs_input_grad(0)) {
      result[0] = at::empty_like(x);
      multiply(gradient.plain(), factorOf(weight, precision).plain(), rowOf(result[0], 0),
               x.size(1));
    }
    if (context->needs_input_grad(1)) {
      result[1] = at::empty_like(weight);
      multiply(gradient.transposed(), factorOf(x, precision).plain(), rowOf(result[1], 0),
               x.size(1));
    }
    if (context->saved_data["biased"].toBool() && context->needs_input_grad(2)) {
      result[2] = onResult.sum(0);
    }
    return result;
  }
};

struct Tanh : Function<Tanh> {
  static Tensor forward(AutogradContext* context, const Tensor& x) {
    auto result = at::empty_like(x);
    const Rows in(x);
    const Rows out(result);
#pragma omp parallel for
    for (std::int64_t row = 0; row < x.size(0); ++row) {
      kernels::tanh(in[row], nullptr, out[row], in.width);
    }
    context->save_for_backward({result});
    return result;
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    return {at::tanh_backward(incoming[0], context->get_saved_variables()[0])};
  }
};

struct TanhScores : Function<TanhScores> {
  static Tensor forward(AutogradContext* context, const Tensor& tokenPart, const Tensor& weights,
                        const c10::optional<Tensor>& textPart, const Layout* layout) {
    const auto activated = at::empty_like(tokenPart);
    auto scores = at::empty({layout->tokens()}, tokenPart.options());
    const Rows in(tokenPart);
    const Rows out(activated);
    const float* shifts = textPart ? textPart->data_ptr<float>() : nullptr;
    const float* weight = weights.data_ptr<float>();
    auto* score = scores.data_ptr<float>();
    forEachToken(*layout, [&](std::int64_t text, std::int64_t row) {
      kernels::tanh(in[row], shifts != nullptr ? shifts + text * in.width : nullptr, out[row],
                    in.width);
      score[row] = kernels::dot(out[row], weight, in.width);
    });
    context->save_for_backward({activated, weights});
    context->saved_data["lengths"] = layout->lengths;
    context->saved_data["shifted"] = textPart.has_value();
    return scores;
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    const auto saved = context->get_saved_variables();
    const Layout layout(context->saved_data["lengths"].toIntVector());
    const auto onScores = incoming[0].contiguous();
    const auto onTokenPart = at::empty_like(saved[0]);
    const auto onTextPart = at::zeros({layout.texts(), saved[0].size(1)}, saved[0].options());
    const auto onWeightsByText = at::zeros_like(onTextPart);
    const Rows activated(saved[0]);
    const Rows onToken(onTokenPart);
    const Rows onText(onTextPart);
    const Rows onWeights(onWeightsByText);
    const float* weight = saved[1].data_ptr<float>();
    const float* onScore = onScores.data_ptr<float>();
    forEachToken(layout, [&](std::int64_t text, std::int64_t row) {
      kernels::tanhBackward(activated[row], weight, onScore[row], onToken[row], activated.width);
      kernels::addScaled(onToken[row], 1, onText[text], activated.width);
      kernels::addScaled(activated[row], onScore[row], onWeights[text], activated.width);
    });
    const bool shifted = context->saved_data["shifted"].toBool();
    return {onTokenPart, onWeightsByText.sum(0), shifted ? onTextPart : Tensor(), Tensor()};
  }
};

struct WeightedSum : Function<WeightedSum> {
  static Tensor forward(AutogradContext* context, const Tensor& values, const Tensor& weights,
                        const Layout* layout) {
    auto sums = at::zeros({layout->texts(), values.size(1)}, values.options());
    const Rows value(values);
    const Rows sum(sums);
    const float* weight = weights.data_ptr<float>();
    forEachToken(*layout, [&](std::int64_t text, std::int64_t row) {
      kernels::addScaled(value[row], weight[row], sum[text], value.width);
    });
    context->save_for_backward({values, weights});
    context->saved_data["lengths"] = layout->lengths;
    return sums;
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    const auto saved = context->get_saved_variables();
    const auto onSums = incoming[0].contiguous();
    const auto onValues = at::empty_like(saved[0]);
    const auto onWeights = at::empty_like(saved[1]);
    const Rows value(saved[0]);
    const Rows onSum(onSums);
    const Rows onValue(onValues);
    const float* weight = saved[1].data_ptr<float>();
    auto* onWeight = onWeights.data_ptr<float>();
    forEachToken(Layout(context->saved_data["lengths"].toIntVector()),
                 [&](std::int64_t text, std::int64_t row) {
                   kernels::scaleInto(onSum[text], weight[row], onValue[row], value.width);
                   onWeight[row] = kernels::dot(onSum[text], value[row], value.width);
                 });
    return {onValues, onWeights, Tensor()};
  }
};

}  // namespace

Tensor linear(const Tensor& x, const Tensor& weight, const Tensor& bias,
              std::optional<Precision> precision) {
  if (!usesOwnKernels(x)) return at::linear(x, weight, bias);
  TORCH_CHECK(x.dim() == 2 && x.size(1) == weight.size(1), "linear: the widths differ");
  // Rounding costs a small product more time than it saves.
  const bool isSmall = std::min({x.size(0), weight.size(0), weight.size(1)}) < 32;
  return Linear::apply(x.contiguous(), weight.contiguous(), optional(bias),
                       precision.value_or(isSmall ? Precision::Fp32 : ComputeScope::precision()));
}

Tensor tanh(const Tensor& x) {
  return usesOwnKernels(x) && x.dim() == 2 ? Tanh::apply(x.contiguous()) : x.tanh();
}

Tensor tanhScores(const Tensor& tokenPart, const Tensor& textPart, const Tensor& weights,
                  const Packing& packing) {
  if (usesOwnKernels(tokenPart)) {
    return TanhScores::apply(tokenPart.contiguous(), weights.contiguous(), optional(textPart),
                             static_cast<const Layout*>(&packing));
  }
  if (!textPart.defined()) return tokenPart.tanh().mv(weights);
  // Through the padded form: index_select's gradient is summed in no fixed order on CUDA.
  const auto spread = packing.unpad(textPart.unsqueeze(1).expand({-1, packing.longest(), -1}));
  return (tokenPart + spread).tanh().mv(weights);
}

Tensor weightedSum(const Tensor& values, const Tensor& weights, const Packing& packing) {
  if (!usesOwnKernels(values)) return packing.pad(values * weights.unsqueeze(1), 0).sum(1);
  return WeightedSum::apply(values.contiguous(), weights.contiguous(),
                            static_cast<const Layout*>(&packing));
}

Tensor softmaxOverTokens(const Tensor& scores, const Packing& packing) {
  return packing.unpad(packing.pad(scores, kLowest).softmax(1));
}

Tensor maxOverTokens(const Tensor& values, const Packing& packing) {
  return std::get<0>(packing.pad(values, kLowest).max(1));
}

Tensor normalNoise(at::IntArrayRef shape, const Tensor& like, Random random) {
  const auto noise = at::empty(shape, at::kFloat);
  random.fillNormal(noise.data_ptr<float>(), noise.numel());
  return noise.to(like.device(), like.scalar_type());
}

Tensor dropout(const Tensor& x, double drop, Random random) {
  if (drop == 0) return x;
  return x * dropoutMask(x.size(0), x.size(1), drop, random).to(x.device(), x.scalar_type());
}

Tensor dropoutMask(std::int64_t rows, std::int64_t width, double drop, Random random) {
  auto mask = at::empty({rows, width}, at::kFloat);
  const Rows values(mask);
#pragma omp parallel for if (rows > 256)
  for (std::int64_t row = 0; row < rows; ++row) {
    random.keyed(row).fillDropoutMask(values[row], width, drop);
  }
  return mask;
}

Tensor meanOverTokens(const Tensor& values, const Packing& packing) {
  const auto shares = packing.lengthsLike(values).reciprocal().index_select(0, packing.owners());
  return weightedSum(values, shares, packing);
}

}  // namespace attune::ops
