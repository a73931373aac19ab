#include <gmock/gmock.h>

#include <cstring>

#include "core/io/safetensors.h"
#include "core/models/catalog.h"
#include "core/train/skip_gram.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Each line counts on from some word, so every word tells both of its neighbours.
std::string countingLines(int lines) {
  std::string text;
  for (int line = 0; line < lines; ++line) {
    for (int i = 0; i < 5 + line % 7; ++i) text += "w" + std::to_string((line * 7 + i) % 30) + ' ';
    text += '\n';
  }
  return text;
}

class Pretraining : public TinyRuns {
 protected:
  std::filesystem::path pretrain(const std::string& name, const Settings& more = {}) {
    auto wanted = request(name, more);
    wanted.settings.set("model", kLanguageModel);
    wanted.data.unlabelled = folder_.write("more.txt", countingLines(100));
    run(wanted);
    return wanted.folder;
  }

  RunRequest from(const std::filesystem::path& pretrained, const std::string& name,
                  const Settings& given = {}) const {
    auto wanted = request(name, given);
    wanted.data.pretrained = pretrained;
    return wanted;
  }

  std::vector<float> weightsOf(const std::string& name, const std::string& array) const {
    const auto stored = readSafetensors(modelFileOf(folder_ / name)).arrays.at("network/" + array);
    std::vector<float> values(stored.bytes.size() / sizeof(float));
    std::memcpy(values.data(), stored.bytes.data(), stored.bytes.size());
    return values;
  }

  double bestPerplexity(const std::string& name) const {
    double best = INFINITY;
    for (const auto& event : eventsOf<ValidationEvent>(name)) {
      EXPECT_EQ(event.best, event.values.at(kPerplexity) < best);
      best = std::min(best, event.values.at(kPerplexity));
    }
    return best;
  }

  void useTexts(const std::function<std::string(int)>& textOf) {
    std::string rows = "label\ttext\n";
    for (int row = 0; row < 200; ++row) rows += (row % 2 == 0 ? "a\t" : "b\t") + textOf(row) + '\n';
    data_ = folder_.write("texts.tsv", rows);
  }
};

TEST_F(Pretraining, LearnsWordsThatFollowFromTheirNeighboursAndNoOthers) {
  const Settings settings{
      {"model", kLanguageModel}, {"epochs", 12}, {"candidates", 8}, {"hidden_dim", 16}};
  useTexts([](int row) {
    std::string text;
    for (int i = 0; i < 5 + row % 7; ++i) text += "w" + std::to_string((row + i) % 30) + ' ';
    return text;
  });
  run(request("counting", settings));
  EXPECT_LT(bestPerplexity("counting"), 3);

  // Were either direction to see the word that it predicts, it would learn these too.
  Random random(1);
  useTexts([&](int) {
    std::string text;
    for (int i = 0; i < 8; ++i) text += "w" + std::to_string(random.bits() % 30) + ' ';
    return text;
  });
  auto tempted = settings;
  tempted.set("bigrams", 1000);
  run(request("noise", tempted));
  EXPECT_GT(bestPerplexity("noise"), 27);
}

TEST_F(Pretraining, EveryModelWithAnLstmOverWordsStartsFromItsWeights) {
  const auto source = pretrain("source");
  const auto expected = weightsOf("source", "lstm.input");
  for (const auto& model : modelCatalog()) {
    if (model.needsEncoder) continue;
    const auto wanted =
        from(source, model.id,
             {{"model", model.id}, {"epochs", 1}, {"lr.classifier", 0}, {"average", 0}});
    if (testing::Value(model.id,
                       testing::AnyOf("textcnn", "cnn-lstm", "word2vec-mean", "linear"))) {
      EXPECT_THAT([&] { run(wanted); }, ThrowsMessage<InputError>(HasSubstr("has no LSTM")));
      EXPECT_FALSE(std::filesystem::exists(wanted.folder));
      continue;
    }
    run(wanted);
    const auto taken = weightsOf(model.id, "lstm.input");
    EXPECT_EQ(taken.size() * (model.id == "attention-lstm" ? 2 : 1), expected.size());
    EXPECT_TRUE(std::equal(taken.begin(), taken.end(), expected.begin())) << model.id;
  }
}

TEST_F(Pretraining, TheRunTakesItsWordsAndWidthsAndSaysSo) {
  std::vector<std::string> warnings;
  const auto result =
      run(from(pretrain("source"), "run", {{"hidden_dim", 5}, {"split_seed", 2}}), {},
          {.warning = [&](const Message& one) { warnings.push_back(one.text()); }});
  EXPECT_EQ(result.model->settings().integer("hidden_dim"), 8);
  EXPECT_THAT(warnings, Contains(HasSubstr("hidden_dim=8, which is used instead of 5")));
  EXPECT_THAT(warnings, Contains(HasSubstr("another split_seed")));
  const std::vector<std::string> texts{"w7 unheard"};  // w7 is only in the unlabelled text
  EXPECT_THAT(result.model->predict(texts, {.explain = true})[0].unknown,
              testing::ElementsAre(false, true));
  EXPECT_THAT([&] { run(from(folder_ / "run", "second")); },
              ThrowsMessage<InputError>(HasSubstr("not a language model")));
}

TEST_F(Pretraining, ResumesExactly) {
  pretrain("whole", {{"candidates", 4}});
  auto cut = request("cut", {{"model", kLanguageModel}, {"candidates", 4}});
  cut.data.unlabelled = folder_ / "more.txt";
  run(cut, [](Controls& controls, std::int64_t step) {
    if (step == 7) controls.interrupt();
  });
  run({.kind = RunRequest::Kind::Resume, .folder = cut.folder});
  EXPECT_EQ(weightsOf("cut", "lstm.input"), weightsOf("whole", "lstm.input"));
}

TEST_F(Pretraining, TextsOfOneTokenAreRefused) {
  useTexts([](int row) { return "w" + std::to_string(row); });
  EXPECT_THAT([&] { run(request("run", {{"model", kLanguageModel}})); },
              ThrowsMessage<InputError>(HasSubstr("longer texts")));
}

TEST(SkipGram, WordsOfOneSubjectEndCloserThanWordsOfTwo) {
  constexpr int kWidth = 8;
  constexpr int kWordsOfSubject = 40;
  Random random(1);
  Corpus corpus;
  for (int text = 0; text < 300; ++text) {
    std::vector<std::string> tokens(10, text % 2 == 0 ? "a" : "b");
    for (auto& token : tokens) token += std::to_string(random.bits() % kWordsOfSubject);
    corpus.add(tokens);
  }
  const auto vocabulary = Vocabulary::learn(corpus, {});
  std::vector<EncodedText> texts(corpus.size());
  for (std::size_t i = 0; i < texts.size(); ++i)
    texts[i] = vocabulary.encode(corpus.tokensOf(i), {});
  const auto vectors = trainSkipGram(vocabulary, texts, kWidth, Random(2));
  EXPECT_EQ(vectors.values, trainSkipGram(vocabulary, texts, kWidth, Random(2)).values);

  ASSERT_EQ(vectors.words.size(), 2U * kWordsOfSubject);
  double farthestFriend = 0;
  double nearestStranger = INFINITY;
  for (std::size_t word = 1; word < vectors.words.size(); ++word) {
    double distance = 0;
    for (int i = 0; i < kWidth; ++i) {
      distance += std::pow(vectors.values[word * kWidth + i] - vectors.values[i], 2);
    }
    if (vectors.words[word][0] == vectors.words[0][0]) {
      farthestFriend = std::max(farthestFriend, distance);
    } else {
      nearestStranger = std::min(nearestStranger, distance);
    }
  }
  EXPECT_LT(farthestFriend, nearestStranger);
}

}  // namespace
}  // namespace attune::test
