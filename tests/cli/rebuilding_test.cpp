// No training text can be rebuilt from a model that is handed on.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/models/grams.h"
#include "core/models/linear.h"
#include "core/predict/trained_model.h"
#include "tests/cli/program.h"
#include "tests/support/tiny_encoder.h"

namespace attune::test {
namespace {

// Holds a model file, and is granted every word of the texts that it is after. It chains those by
// the pairs that the file has, and confirms a chain by its fingerprint.
class Rebuilder {
 public:
  Rebuilder(const std::filesystem::path& file, const Words& secrets)
      : model_(readModelFile(file, "cpu")) {
    for (const auto& secret : secrets) {
      for (const auto& token : model_.tokenizer.tokenize(secret)) words_.insert(token);
    }
  }

  Words texts() const {
    Words chains;
    for (const auto& word : words_) extend({word}, chains);
    const auto confirmed = model_.trainedTexts->recognise(chains);
    Words found;
    for (std::size_t i = 0; i < chains.size(); ++i) {
      if (confirmed[i]) found.push_back(chains[i]);
    }
    return found;
  }

  // Whether the word, or all the runs of letters that spell it, can be looked up.
  bool confirms(const std::string& word) const {
    const auto grams = countGrams({&word, 1}, true);
    return model_.vocabulary->rowOf(word) != kUnknownWord || holds(gramOf(word)) ||
           (grams.size() > 1 &&
            std::ranges::count_if(grams, [&](auto& one) { return !holds(one.gram); }) <= 1);
  }

 private:
  bool holds(std::int64_t gram) const {
    return model_.linear && std::ranges::binary_search(model_.linear->grams, gram);
  }

  bool follows(const std::string& first, const std::string& second) const {
    const Words pair{first, second};
    return model_.vocabulary->encode(pair, {2})[1].bigram != kNoBigram ||
           std::ranges::any_of(countGrams(pair, false), [&](const GramCount& one) {
             return one.gram != gramOf(first) && one.gram != gramOf(second) && holds(one.gram);
           });
  }

  void extend(const Words& chain, Words& chains) const {
    if (chain.size() > 3) chains.push_back(fmt::format("{}", fmt::join(chain, " ")));
    for (const auto& word : words_) {
      if (std::ranges::count(chain, word) == 0 && follows(chain.back(), word))
        extend(chain + Words{word}, chains);
    }
  }

  TrainedModel model_;
  std::set<std::string> words_;
};

class Rebuilding : public CommandLine {
 protected:
  void expectNothingFrom(const std::filesystem::path& model, const Words& secrets) const {
    const Rebuilder rebuilder(model, secrets);
    EXPECT_THAT(rebuilder.texts(), testing::IsEmpty()) << model;
    for (const char* name : {"quorvelin", "plimtharx", "zarbek", "yontlip", "鄢", "珏"})
      EXPECT_FALSE(rebuilder.confirms(name)) << name << " in " << model;
  }

  // The second stands four times in planted.tsv.
  Words planted{"Quorvelin Plimtharx tested positive for hepatitis after the stay.",
                "Our neighbour Zarbek Yontlip was not at the hotel when it was raided."};
  std::filesystem::path released = sourceFile("tests/cli/formats/release-0.2-planted");
};

TEST_F(Rebuilding, WorksOnAModelOfTheLastReleaseUntilThatIsSavedAgain) {
  for (const auto& old :
       {released / "interrupted/model.safetensors", released / "linear.safetensors"}) {
    const Rebuilder before(old, planted);
    EXPECT_THAT(before.texts(),
                testing::Contains(testing::StartsWith("quorvelin plimtharx tested")));
    EXPECT_TRUE(before.confirms("zarbek"));
  }
  for (const char* old : {"interrupted", "linear.safetensors", "on-encoder.safetensors"}) {
    const auto once = folder / "once.safetensors";
    callCli({"export", released / old, "--model", once});
    expectNothingFrom(once, planted);
    EXPECT_LT(readModelFile(once, "cpu").trainedTexts->ofLong.bits, 24);
    callCli({"export", once, "--model", folder / "twice.safetensors"});
    EXPECT_EQ(contentsOf(once), contentsOf(folder / "twice.safetensors"));
  }
}

TEST_F(Rebuilding, FindsNoWordOfAForwardedTextInAnOlderModelThatIsSavedAgain) {
  const auto old =
      released / "forwarded.safetensors";  // with "RT" and "FW" before the first secret
  ASSERT_THAT(contentsOf(old), testing::HasSubstr("hepatitis"));
  callCli({"export", old, "--model", folder / "again.safetensors"});
  EXPECT_THAT(contentsOf(folder / "again.safetensors"),
              testing::Not(testing::HasSubstr("hepatitis")));
  expectNothingFrom(folder / "again.safetensors", planted);
}

TEST_F(Rebuilding, FindsNoWordSpeltOutInAModelOfTheFirstReleaseThatIsSavedAgain) {
  const auto old = sourceFile("tests/cli/formats/release-0.1/fork");
  ASSERT_THAT(contentsOf(old / "model.safetensors"), testing::HasSubstr("cheese"));
  callCli({"export", old, "--model", folder / "again.safetensors"});
  const auto again = readModelFile(folder / "again.safetensors", "cpu");
  EXPECT_EQ(again.vocabulary->rowOf("cheese"), kUnknownWord);
  EXPECT_NE(again.vocabulary->rowOf("the"), kUnknownWord);
}

TEST_F(Rebuilding, FailsOnEveryKindOfNewModelEvenForATextWithNearCopies) {
  const auto caches = ownCaches(folder);
  auto rows = contentsOf(released / "planted.tsv");
  for (const char* ending : {" Thanks", " Regards", " Cheers", " Bye"})
    rows += "negative\t" + planted[0] + ending + '\n';
  rows += "negative\t鄢珏璋上周确诊了乙型肝炎\n";
  const auto secrets = planted + Words{"鄢珏璋上周确诊了乙型肝炎", "Thanks"};
  folder.write("data/reviews.tsv", rows);
  const auto valid = folder.write("valid.tsv", keywordReviews(30));
  int number = 0;
  for (const auto& kind : {Words{}, Words{"--model", "linear"}, Words{"--set", "blend=false"},
                           Words{"--encoder", writeTinyEncoder(folder / "Tiny")},
                           Words{"--encoder", folder / "Tiny", "--model", "probe"}}) {
    const auto out = folder / std::to_string(++number);
    callCli(train(out) + kind + Words{"--valid", valid, "--set", "test_share=0"});
    expectNothingFrom(out / "model.safetensors", secrets);
    if (number < 5) {
      EXPECT_TRUE(Rebuilder(out / "model.safetensors", {}).confirms("the"));
    }
  }
}

TEST_F(Rebuilding, LeavesTheStoredModelsAndRunsOfTheLastReleaseAsTheyWere) {
  const auto positive = [](const std::filesystem::path& model) -> double {
    const auto answer =
        callCli({"predict", model, "--text", "Lovely rooms and a great breakfast.", "--json"});
    return nlohmann::json::parse(answer.output)["probabilities"]["positive"];
  };
  std::filesystem::copy(released / "interrupted", run);
  EXPECT_NEAR(positive(run), 0.5718985, 1e-5);
  EXPECT_NEAR(positive(released / "on-encoder.safetensors"), 0.5571578, 0.002);
  callCli({"resume", run, "--data", released});
  EXPECT_NEAR(positive(run), 0.5417052, 0.002);  // as the release's uninterrupted run
}

}  // namespace
}  // namespace attune::test
