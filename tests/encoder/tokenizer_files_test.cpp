#include <nlohmann/json.hpp>

#include "core/text/unicode.h"
#include "tests/encoder/fixture.h"

namespace attune::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

class TokenizerFiles : public WithTinyEncoder {
 protected:
  PieceTokenizer of(const json& whole) const {
    return PieceTokenizer::ofFolder(folder.write("own/tokenizer.json", whole.dump()).parent_path(),
                                    "", 40);
  }

  // Its bytes have the ids from 4 on: those from ! to ~ are 37 to 130.
  static json roberta() {
    json vocab{{"<s>", 0}, {"<pad>", 1}, {"</s>", 2}, {"<unk>", 3}};
    for (char32_t byte = 0, next = 0x100; byte < 256; ++byte) {
      std::string spelling;
      appendCharacter(
          spelling, byte <= ' ' || (byte >= 0x7F && byte <= 0xA0) || byte == 0xAD ? next++ : byte);
      vocab[spelling] = 4 + byte;
    }
    vocab.update({{"oo", 260}, {"Ġg", 261}, {"ood", 262}, {"Ġgood", 263}, {"go", 264}});
    return {{"pre_tokenizer", {{"type", "ByteLevel"}, {"add_prefix_space", false}}},
            {"model",
             {{"type", "BPE"},
              {"vocab", vocab},
              {"merges", json::array({"o o", "Ġ g", json::array({"oo", "d"}), "Ġg ood", "g o"})}}}};
  }
};

TEST_F(TokenizerFiles, BytesMergeInTheOrderOfTheListAndAWordKeepsItsSpace) {
  EXPECT_THAT(of(roberta()).idsOf("good good's  go ooo"),
              ElementsAre(0, 4 + 'g', 262, 263, 4 + '\'', 4 + 's', 4 + ' ', 261, 4 + 'o', 4 + ' ',
                          260, 4 + 'o', 2));
  EXPECT_THAT(of(roberta()).idsOf("é"), ElementsAre(0, 4 + 0xC3, 4 + 0xA9, 2));
  EXPECT_THAT(of(roberta()).piecesOf({"good", "good"}).ofToken,
              ElementsAre(std::pair(1, 3), std::pair(3, 4)));
}

TEST_F(TokenizerFiles, AddedTokensComeFirstAndSurviveAModelFile) {
  folder.write(
      "Tiny/tokenizer.json",
      R"({"added_tokens": [{"id": 3, "content": "[SEP]"}, {"id": 70, "content": "COVID-19", "normalized": true},
    {"id": 71, "content": "好差"}, {"id": 72, "content": "[E1]", "normalized": false}, {"id": 73, "content": "ness", "single_word": true}]})");
  ArrayFile model;
  const auto encoder = FrozenEncoder::ofFolder(tiny, {});
  encoder->addTo(model);
  const auto stored = FrozenEncoder::ofModel(model, "cpu");
  EXPECT_THAT(stored->tokenizer().idsOf("goodCovid-19好差好 goodness ness [E1]"),
              ElementsAre(2, 5, 70, 71, 11, 5, 9, 73, 72, 3));
  EXPECT_EQ(std::ranges::count(stored->tokenizer().idsOf("[SEP]"), 3), 1);
  EXPECT_THAT(PieceTokenizer::ofFolder(tiny, "", 40, false).idsOf("好差"),
              ElementsAre(2, 11, 12, 3));
}

TEST_F(TokenizerFiles, UnigramIsReadFromItsList) {
  const auto whole = json::parse(
      R"({"pre_tokenizer": {"type": "Metaspace"}, "model": {"type": "Unigram", "unk_id": 3, "vocab":
    [["<s>", 0], ["<pad>", 0], ["</s>", 0], ["<unk>", 0], ["▁", -1], ["▁a", -1], ["b", -1], ["▁ab", -3]]}})");
  EXPECT_THAT(of(whole).idsOf("ab c"), ElementsAre(0, 5, 6, 4, 3, 2));
}

TEST_F(TokenizerFiles, AVocabularyWithCapitalsIsCasedUnlessAFileSaysOtherwise) {
  folder.write("Tiny/vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\nus\nUS\n");
  EXPECT_THAT(PieceTokenizer::ofFolder(tiny, "", 40).idsOf("US us"), ElementsAre(2, 5, 4, 3));
  folder.write("Tiny/tokenizer_config.json", R"({"do_lower_case": true})");
  EXPECT_THAT(PieceTokenizer::ofFolder(tiny, "", 40).idsOf("US us"), ElementsAre(2, 4, 4, 3));
}

TEST_F(TokenizerFiles, WhatIsNotUnderstoodIsRefusedByName) {
  for (const auto& [place, value] : {std::pair("/normalizer/type", "NFKD"),
                                     {"/pre_tokenizer/type", "Split"},
                                     {"/model/type", "WordLevel"},
                                     {"/model/end_of_word_suffix", "</w>"}}) {
    auto whole = roberta();
    whole[json::json_pointer(place)] = value;
    EXPECT_THAT(refusalOf([&] { of(whole); }), HasSubstr(value));
  }
  folder.write("Tiny/tokenizer_config.json", R"({"tokenizer_class": "BertweetTokenizer"})");
  EXPECT_THAT(refusalOf([&] { FrozenEncoder::ofFolder(tiny, {}); }),
              HasSubstr("BertweetTokenizer"));
}

TEST_F(TokenizerFiles, WeightsThatAreNotThereAreNamedWithTheRemedy) {
  const auto refusal = [&] { return refusalOf([&] { FrozenEncoder::ofFolder(tiny, {}); }); };
  folder.write("Tiny/model.safetensors", "version https://git-lfs.github.com/spec/v1\n");
  EXPECT_THAT(refusal(), HasSubstr("Git LFS pointer"));
  std::filesystem::rename(tiny / "model.safetensors", tiny / "pytorch_model.bin");
  EXPECT_THAT(refusal(), HasSubstr("save_pretrained"));
  folder.write("Tiny/model.safetensors.index.json", "{}");
  EXPECT_THAT(refusal(), HasSubstr("several files"));
}

}  // namespace
}  // namespace attune::test
