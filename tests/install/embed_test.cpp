#include <attune/classifier.h>
#include <gmock/gmock.h>

#include <future>

#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using Embedded = TinyRuns;

TEST_F(Embedded, AnswersAsThePredictorDoesFromAnyThread) {
  run(request("run"));
  const std::vector<std::string> texts{"a great story", "", "awful music", "\xff 好"};
  const auto expected = openModel(folder_ / "run")->predict(texts, {.threads = 1});
  const Classifier classifier(folder_ / "run");
  EXPECT_THAT(classifier.classes(), testing::ElementsAre("negative", "positive"));

  auto other = std::async(std::launch::async, [&] { return classifier.classifyAll(texts); });
  for (const auto& answers : {classifier.classifyAll(texts), other.get()}) {
    ASSERT_EQ(answers.size(), texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
      EXPECT_EQ(answers[i].probabilities, expected[i].probabilities);
    }
  }
  EXPECT_EQ(classifier.classify("a great story").label, "positive");
  EXPECT_EQ(classifier.classify("awful music").label, "negative");
  EXPECT_TRUE(classifier.classifyAll({}).empty());
}

TEST_F(Embedded, AFileThatIsNoModelThrowsAStandardErrorThatNamesIt) {
  EXPECT_THAT([this] { const Classifier classifier(data_); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("reviews.tsv")));
}

}  // namespace
}  // namespace attune::test
