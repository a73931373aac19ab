#include "core/nn/self_attention.h"

#include <cmath>
#include <numeric>

#include "core/nn/matmul.h"

namespace attune {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

// One head of one text, in the two kinds of array that attention has.
struct TextHead {
  std::int64_t text;
  std::int64_t head;
  std::int64_t heads;
  std::int64_t first;  // of its pieces
  std::int64_t count;

  // In [pieces, width]
  Factor::View of(const Tensor& states) const {
    const auto depth = states.size(1) / heads;
    return {states.data_ptr<float>() + first * states.stride(0) + head * depth, Precision::Fp32,
            count, depth, states.stride(0)};
  }

  // In [texts, heads, longest, longest]
  Factor::View pairsOf(const Tensor& pairs) const {
    return {pairs.data_ptr<float>() + (text * heads + head) * pairs.stride(1), Precision::Fp32,
            count, count, pairs.size(3)};
  }
};

void forEachHead(const std::vector<std::int64_t>& lengths, std::int64_t heads, const auto& body) {
  std::vector<std::int64_t> firsts(lengths.size());
  std::exclusive_scan(lengths.begin(), lengths.end(), firsts.begin(), std::int64_t{0});
#pragma omp parallel for schedule(dynamic)
  for (std::int64_t text = 0; text < std::ssize(lengths); ++text) {
    for (std::int64_t head = 0; head < heads; ++head)
      body(TextHead{text, head, heads, firsts[text], lengths[text]});
  }
}

void multiplyInto(const Factor::View& result, const Factor::View& left, const Factor::View& right) {
  multiply(left, right, static_cast<float*>(const_cast<void*>(result.data)), result.stride);
}

// [texts, heads, longest, longest]: each head's left · rightᵀ, and zeros for the padding.
Tensor pairProducts(const Tensor& left, const Tensor& right,
                    const std::vector<std::int64_t>& lengths, std::int64_t heads) {
  const auto longest = std::ranges::max(lengths);
  auto pairs = left.new_zeros({std::ssize(lengths), heads, longest, longest});
  forEachHead(lengths, heads, [&](const TextHead& one) {
    multiplyInto(one.pairsOf(pairs), one.of(left), one.of(right).flipped());
  });
  return pairs;
}

// [pieces, width]: each head's pairs · values, or the same with the pairs transposed.
Tensor mixed(const Tensor& pairs, bool transposed, const Tensor& values,
             const std::vector<std::int64_t>& lengths) {
  auto result = values.new_empty(values.sizes());
  forEachHead(lengths, pairs.size(1), [&](const TextHead& one) {
    const auto weights = one.pairsOf(pairs);
    multiplyInto(one.of(result), transposed ? weights.flipped() : weights, one.of(values));
  });
  return result;
}

struct PairProducts : torch::autograd::Function<PairProducts> {
  static Tensor forward(AutogradContext* context, const Tensor& queries, const Tensor& keys,
                        const PaddedPieces* padded, std::int64_t heads) {
    context->save_for_backward({queries, keys});
    context->saved_data["lengths"] = padded->lengths;
    return pairProducts(queries, keys, padded->lengths, heads);
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    const auto saved = context->get_saved_variables();
    const auto lengths = context->saved_data["lengths"].toIntVector();
    const auto onPairs = incoming[0].contiguous();
    return {
        mixed(onPairs, false, saved[1], lengths), mixed(onPairs, true, saved[0], lengths), {}, {}};
  }
};

struct MixedValues : torch::autograd::Function<MixedValues> {
  static Tensor forward(AutogradContext* context, const Tensor& weights, const Tensor& values,
                        const PaddedPieces* padded) {
    context->save_for_backward({weights, values});
    context->saved_data["lengths"] = padded->lengths;
    return mixed(weights, false, values, padded->lengths);
  }

  static variable_list backward(AutogradContext* context, const variable_list& incoming) {
    const auto saved = context->get_saved_variables();
    const auto lengths = context->saved_data["lengths"].toIntVector();
    const auto onResult = incoming[0].contiguous();
    return {pairProducts(onResult, saved[1], lengths, saved[0].size(1)),
            mixed(saved[0], true, onResult, lengths),
            {}};
  }
};

}  // namespace

PaddedPieces::PaddedPieces(std::span<const std::int64_t> lengths, at::Device device)
    : lengths(lengths.begin(), lengths.end()) {
  const auto longest = std::ranges::max(lengths);
  const auto isPiece = at::arange(longest).unsqueeze(0) < at::tensor(this->lengths).unsqueeze(1);
  slots = isPiece.flatten().nonzero().squeeze(1).to(device);
  mask = isPiece.to(at::kFloat).log().view({-1, 1, 1, longest}).to(device);
}

Tensor ops::selfAttention(const Tensor& qkv, const PaddedPieces& padded, std::int64_t heads,
                          const std::function<Tensor(const Tensor&)>& dropout) {
  const auto texts = padded.mask.size(0);
  const auto longest = padded.mask.size(3);
  const auto width = qkv.size(1) / 3;
  const auto depth = width / heads;
  const auto weightsOf = [&](const Tensor& products) {
    const auto scores = padded.mask.add(products, 1 / std::sqrt(depth));
    return dropout(scores.softmax(3).flatten(1)).view_as(scores);
  };
  if (usesOwnKernels(qkv)) {
    const auto parts = qkv.contiguous().split(width, 1);
    return MixedValues::apply(
        weightsOf(PairProducts::apply(parts[0], parts[1], &padded, heads)).contiguous(), parts[2],
        &padded);
  }
  const auto parts = qkv.new_zeros({texts * longest, 3 * width})
                         .index_copy_(0, padded.slots, qkv)
                         .view({texts, longest, 3, heads, depth})
                         .permute({2, 0, 3, 1, 4})
                         .unbind(0);  // each [texts, heads, longest, depth]
  return weightsOf(parts[0].matmul(parts[1].transpose(2, 3)))
      .matmul(parts[2])
      .transpose(1, 2)
      .reshape({-1, width})
      .index_select(0, padded.slots);
}

}  // namespace attune
