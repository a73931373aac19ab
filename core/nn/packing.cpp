#include "core/nn/packing.h"

namespace attune {
namespace {

Tensor indexes(const std::vector<std::int64_t>& values, at::Device device) {
  return at::tensor(values, at::kLong).to(device);
}

}  // namespace

Packing::Packing(std::vector<std::int64_t> textLengths, at::Device device)
    : Layout(std::move(textLengths)) {
  std::vector<std::int64_t> owners;
  std::vector<std::int64_t> slots;
  for (std::int64_t position = 0; position < longest(); ++position) {
    for (std::int64_t text = 0; text < active[position]; ++text) {
      owners.push_back(text);
      slots.push_back(text * longest() + position);
    }
  }
  owners_ = indexes(owners, device);
  slots_ = indexes(slots, device);
}

Tensor Packing::lengthsLike(const Tensor& like) const {
  return indexes(lengths, like.device()).to(like.scalar_type());
}

Tensor Packing::pad(const Tensor& tokenValues, double fill) const {
  auto shape = tokenValues.sizes().vec();
  shape[0] = texts() * longest();
  const auto flat = at::full(shape, fill, tokenValues.options()).index_copy(0, slots_, tokenValues);
  return flat.unflatten(0, {texts(), longest()});
}

Tensor Packing::unpad(const Tensor& padded) const {
  return padded.flatten(0, 1).index_select(0, slots_);
}

Tensor Packing::firstTokens(const Tensor& tokenValues) const {
  return tokenValues.narrow(0, 0, texts());
}

Tensor Packing::lastTokens(const Tensor& tokenValues) const {
  std::vector<std::int64_t> rows(texts());
  for (std::int64_t text = 0; text < texts(); ++text) rows[text] = row(text, lengths[text] - 1);
  return tokenValues.index_select(0, indexes(rows, tokenValues.device()));
}

Tensor Packing::reversed(const Tensor& tokenValues) const {
  std::vector<std::int64_t> rows(tokens());
  for (std::int64_t text = 0; text < texts(); ++text) {
    for (std::int64_t position = 0; position < lengths[text]; ++position) {
      rows[row(text, position)] = row(text, lengths[text] - 1 - position);
    }
  }
  return tokenValues.index_select(0, indexes(rows, tokenValues.device()));
}

Tensor Packing::shifted(const Tensor& tokenValues, std::int64_t distance) const {
  std::vector<std::int64_t> rows(tokens(), tokens());  // the extra row of zeros
  for (std::int64_t text = 0; text < texts(); ++text) {
    for (std::int64_t position = 0; position < lengths[text]; ++position) {
      const auto source = position + distance;
      if (source >= 0 && source < lengths[text]) rows[row(text, position)] = row(text, source);
    }
  }
  return at::constant_pad_nd(tokenValues, {0, 0, 0, 1})
      .index_select(0, indexes(rows, tokenValues.device()));
}

}  // namespace attune
