#include "core/nn/stored_tensors.h"

#include <array>

namespace attune {
namespace {

// In the order of ElementType.
constexpr std::array kScalarTypes{at::kFloat, at::kDouble, at::kLong,     at::kByte,
                                  at::kInt,   at::kHalf,   at::kBFloat16, at::kChar};

}  // namespace

void addTensors(const NamedTensors& tensors, const std::string& prefix, ArrayFile& file) {
  for (const auto& [name, tensor] : tensors) {
    const auto plain = std::make_shared<const Tensor>(tensor.detach().cpu().contiguous());
    const auto type = std::ranges::find(kScalarTypes, plain->scalar_type()) - kScalarTypes.begin();
    file.arrays[prefix + name] = {
        .type = static_cast<ElementType>(type),
        .shape = plain->sizes().vec(),
        .bytes = {static_cast<const std::byte*>(plain->data_ptr()), plain->nbytes()},
        .owner = plain};
  }
}

NamedTensors tensorsIn(const ArrayFile& file, const std::string& prefix) {
  NamedTensors tensors;
  for (const auto& [name, array] : file.arrays) {
    if (!name.starts_with(prefix)) continue;
    const auto options = at::dtype(kScalarTypes[static_cast<std::size_t>(array.type)]);
    tensors[name.substr(prefix.size())] =
        array.bytes.empty() ? at::empty(array.shape, options)
                            : at::from_blob(
                                  const_cast<std::byte*>(array.bytes.data()), array.shape,
                                  [owner = array.owner](void*) {}, options);
  }
  return tensors;
}

}  // namespace attune
