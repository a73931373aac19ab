#include <bit>
#include <cmath>
#include <numeric>
#include <random>

#include "core/encoder/kernels.h"
#include "tests/encoder/fixture.h"

namespace attune::test {
namespace {

using testing::FloatNear;
using testing::HasSubstr;
using testing::Pointwise;

class EncoderFolder : public WithTinyEncoder {
 protected:
  static std::vector<float> vectorsOf(const std::filesystem::path& encoder,
                                      const std::vector<std::string>& texts,
                                      WeightForm form = WeightForm::Exact, int threads = 1) {
    const auto frozen = FrozenEncoder::ofFolder(encoder, {.form = form});
    std::vector<std::vector<std::int32_t>> ids;
    ids.reserve(texts.size());
    for (const auto& text : texts) ids.push_back(frozen->tokenizer().idsOf(text));
    return frozen->meanStates(std::vector<PieceIds>(ids.begin(), ids.end()), threads, {});
  }

  static std::vector<std::string> randomTexts(int count) {
    std::mt19937 random(count);
    std::vector<std::string> texts(count);
    for (auto& text : texts) {
      for (auto left = random() % 60; left > 0; --left)
        text += random() % 5 == 0 ? ' ' : static_cast<char>('a' + random() % 26);
    }
    return texts;
  }

  std::string refusal(const EncoderOptions& options = {}) const {
    return refusalOf([&] { FrozenEncoder::ofFolder(tiny, options); });
  }

  void editConfig(const std::string& before, const std::string& after) const {
    auto config = contentsOf(tiny / "config.json");
    folder.write("Tiny/config.json", config.replace(config.find(before), before.size(), after));
  }
};

// The figures are what BertModel of the transformers library gives for this folder.
TEST_F(EncoderFolder, GivesTheVectorsOfTransformers) {
  auto vector = vectorsOf(tiny, {"goodness 好 xyz"});
  vector.resize(4);
  EXPECT_THAT(vector, Pointwise(FloatNear(1e-4F),
                                std::vector{-0.049046F, 1.855639F, -0.939137F, -0.269238F}));
}

TEST_F(EncoderFolder, EveryFamilysNamesLeadToTheSameNetwork) {
  const auto texts = randomTexts(5);
  for (const auto& options : {TinyEncoderOptions{"bert", "bert.", true},
                              {"distilbert", "distilbert."},
                              {"xlm-roberta", "roberta."}}) {
    EXPECT_EQ(vectorsOf(writeTinyEncoder(folder / options.family, options), texts),
              vectorsOf(tiny, texts))
        << options.family;
  }
}

TEST_F(EncoderFolder, ReadsHalfPrecisionFiles) {
  const auto texts = randomTexts(3);
  const auto exact = vectorsOf(tiny, texts);
  const auto original = readSafetensors(tiny / "model.safetensors");
  for (const auto type : {ElementType::F16, ElementType::BF16}) {
    auto file = original;
    for (auto& [name, array] : file.arrays) {
      const auto floats = valuesOfArray<float>(original, name);
      const auto halves = std::make_shared<std::vector<std::uint16_t>>(floats.size());
      kernels::roundToHalves(floats.data(), halves->data(), std::ssize(floats));
      for (std::size_t i = 0; type == ElementType::BF16 && i < floats.size(); ++i)
        (*halves)[i] = std::bit_cast<std::uint32_t>(floats[i]) >> 16U;
      array = {type, array.shape, std::as_bytes(std::span(*halves)), halves};
    }
    writeSafetensors(tiny / "model.safetensors", file);
    EXPECT_THAT(vectorsOf(tiny, texts), Pointwise(FloatNear(0.06F), exact));
  }
}

TEST_F(EncoderFolder, Int8AgreesWithThePlainForm) {
  const auto texts = randomTexts(60);
  const auto exact = vectorsOf(tiny, texts);
  const auto rounded = vectorsOf(tiny, texts, WeightForm::Int8);
  EXPECT_NE(exact, rounded);
  for (std::size_t at = 0; at < exact.size(); at += kTinyEncoderWidth) {
    const auto dot = [&](const std::vector<float>& left, const std::vector<float>& right) {
      return std::inner_product(&left[at], &left[at] + kTinyEncoderWidth, &right[at], 0.0);
    };
    EXPECT_GT(dot(exact, rounded) / std::sqrt(dot(exact, exact) * dot(rounded, rounded)), 0.999);
  }
}

TEST_F(EncoderFolder, AHugeWeightCostsItsRowNoPrecision) {
  constexpr int kInnerWidth = 256;
  const auto file = writeTinyEncoder(tiny, {.innerWidth = kInnerWidth}) / "model.safetensors";
  const auto* name = "encoder.layer.3.output.dense.weight";
  auto weights = readSafetensors(file);
  auto values = valuesOfArray<float>(weights, name);
  for (std::size_t at = 0; at < values.size(); at += kInnerWidth) values[at] = 30;
  values[0] = 32;
  weights.arrays[name] = arrayOver(values, weights.arrays[name].shape);
  writeSafetensors(file, weights);
  const auto texts = randomTexts(10);
  EXPECT_THAT(vectorsOf(tiny, texts, WeightForm::Int8),
              Pointwise(FloatNear(0.1F), vectorsOf(tiny, texts)));
}

TEST_F(EncoderFolder, ATextGetsTheSameStatesAloneInAnyBatchAndOnAnyThreads) {
  const auto texts = randomTexts(90);
  const auto together = vectorsOf(tiny, texts, WeightForm::Int8, 1);
  EXPECT_EQ(vectorsOf(tiny, texts, WeightForm::Int8, 3), together);
  for (std::size_t i = 0; i < texts.size(); i += 11) {
    EXPECT_THAT(vectorsOf(tiny, {texts[i]}, WeightForm::Int8),
                testing::ElementsAreArray(&together[i * kTinyEncoderWidth], kTinyEncoderWidth));
  }
}

TEST_F(EncoderFolder, RefusesByNameWhatItCannotRun) {
  EXPECT_THAT(refusal({.layers = 5}), HasSubstr("encoder_layers is 5, but there are only 4"));
  EXPECT_THAT(refusal({.layers = 2, .tunedLayers = 3}), HasSubstr("tuned_layers is 3"));
  editConfig("48", "64");
  EXPECT_THAT(refusal(), HasSubstr("intermediate.dense.weight has the shape [48, 32]"));
  std::filesystem::resize_file(tiny / "model.safetensors", 20'000);
  EXPECT_THAT(refusal(), HasSubstr("model.safetensors"));
  std::filesystem::remove(tiny / "vocab.txt");
  EXPECT_THAT(refusal(), HasSubstr("has no tokenizer.json"));
  std::filesystem::rename(tiny / "model.safetensors", tiny / "pytorch_model.bin");
  EXPECT_THAT(refusal(), HasSubstr("pickle"));
  editConfig("bert", "gpt2");
  EXPECT_THAT(refusal(), HasSubstr("\"gpt2\""));
  std::filesystem::remove(tiny / "config.json");
  EXPECT_THAT(refusal(), HasSubstr("has no config.json"));
}

}  // namespace
}  // namespace attune::test
