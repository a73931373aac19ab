#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "core/io/error.h"
#include "core/io/input.h"
#include "core/io/reading_messages.h"

namespace attune {
namespace {

class DecodingInput : public Input {
 public:
  DecodingInput(std::unique_ptr<Input> bytes, std::string encoding, bool substitute)
      : Input(bytes->file()), bytes_(std::move(bytes)), encoding_(std::move(encoding)) {
    UErrorCode status = U_ZERO_ERROR;
    converter_.adoptInstead(ucnv_open(encoding_.c_str(), &status));
    if (U_FAILURE(status)) throw InputError(messages::unknownEncoding, encoding_);
    if (!substitute) {
      ucnv_setToUCallBack(converter_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          &status);
    }
  }

  double share() const override { return bytes_->share(); }

 private:
  bool fill(std::string& buffer) override {
    const auto block = bytes_->peek(1);
    units_.resize(2 * block.size() + 16);  // no encoding makes more than two units of a byte
    const char* source = block.begin();
    char16_t* target = units_.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(converter_.getAlias(), &target, target + units_.size(), &source,
                   source + block.size(), nullptr, static_cast<UBool>(block.empty()), &status);
    bytes_->skip(block.size());

    const std::u16string_view decoded(units_.data(), target - units_.data());
    const auto text = decoded.substr(0, decoded.find(u'\0'));
    feeds_ += std::ranges::count(text, u'\n');
    if (feeds_ == 0) returns_ += std::ranges::count(text, u'\r');
    const auto line = 1 + (feeds_ > 0 ? feeds_ : returns_);
    if (text.size() < decoded.size()) throw InputError(messages::notText, file(), line);
    if (U_FAILURE(status)) throw InputError(messages::invalidByte, file(), line, encoding_);
    icu::UnicodeString(0, units_.data(), static_cast<int>(text.size())).toUTF8String(buffer);
    return !block.empty();
  }

  std::unique_ptr<Input> bytes_;
  std::string encoding_;
  icu::LocalUConverterPointer converter_;
  std::u16string units_;
  std::size_t feeds_ = 0;
  std::size_t returns_ = 0;
};

}  // namespace

std::string encodingMeantBy(const std::string& name) {
  const auto converterOf = [](const char* alias) {
    UErrorCode status = U_ZERO_ERROR;
    const char* canonical = ucnv_getAlias(alias, 0, &status);
    return std::string_view(canonical != nullptr ? canonical : alias);
  };
  constexpr std::pair<const char*, const char*> kMeanings[] = {
      {"gb2312", "gbk"},          {"gb_2312-80", "gbk"},
      {"x-gbk", "gbk"},           {"latin1", "windows-1252"},
      {"ascii", "windows-1252"},  {"latin5", "windows-1254"},
      {"euc-kr", "windows-949"},  {"cp949", "windows-949"},
      {"tis-620", "windows-874"}, {"iso-8859-11", "windows-874"},
      {"utf-16", "utf-16le"}};
  for (const auto& [written, meant] : kMeanings) {
    if (converterOf(written) == converterOf(name.c_str())) return meant;
  }
  return name;
}

DecodedInput decode(std::unique_ptr<Input> bytes, const std::string& encoding, bool substitute) {
  const auto head = bytes->peek(4).substr(0, 4);
  UErrorCode status = U_ZERO_ERROR;
  int markLength = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(head.data(), static_cast<int>(head.size()), &markLength, &status);
  std::string name = encoding.empty() ? "UTF-8" : encoding;
  if (marked != nullptr && head.front() != '+') {  // UTF-7's mark is also ordinary text
    name = marked;
    bytes->skip(markLength);
  }
  return {std::make_unique<DecodingInput>(std::move(bytes), name, substitute), name};
}

}  // namespace attune
