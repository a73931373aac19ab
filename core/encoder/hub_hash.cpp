#include "core/encoder/hub_hash.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>
#include <memory>

#include "core/io/file.h"

namespace attune {

bool hasHubHash(const std::filesystem::path& file, const std::string& hash,
                const Progress& progress) {
  constexpr std::size_t kBlockBytes = 1U << 20U;
  const auto input = File::toRead(file);
  const bool ofBlob = hash.size() == 40;
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> digest(EVP_MD_CTX_new(),
                                                                       EVP_MD_CTX_free);
  EVP_DigestInit(digest.get(), ofBlob ? EVP_sha1() : EVP_sha256());
  const auto add = [&](const std::string& bytes) {
    EVP_DigestUpdate(digest.get(), bytes.data(), bytes.size());
  };
  if (ofBlob) add(fmt::format("blob {}", input.size()) + '\0');
  for (std::uint64_t at = 0; at < input.size(); at += kBlockBytes) {
    progress.throwIfCancelled();
    add(input.read(at, kBlockBytes));
  }
  std::array<unsigned char, EVP_MAX_MD_SIZE> bytes{};
  unsigned size = 0;
  EVP_DigestFinal(digest.get(), bytes.data(), &size);
  return hash == fmt::format("{:02x}", fmt::join(bytes.begin(), bytes.begin() + size, ""));
}

}  // namespace attune
