#include "core/explain/key_phrases.h"

#include <algorithm>

#include "core/data/interpretation/table.h"
#include "core/data/labels.h"
#include "core/explain/mean.h"
#include "core/explain/messages.h"
#include "core/explain/sampling.h"
#include "core/explain/sentence.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

double averagePrecision(std::span<const std::size_t> ranking, const std::vector<bool>& marks) {
  double found = 0;
  double sum = 0;
  for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
    if (marks[ranking[rank]]) sum += ++found / static_cast<double>(rank + 1);
  }
  return sum / found;
}

// The mean of averagePrecision over every order of the tokens.
double chanceAveragePrecision(std::size_t tokens, double marked) {
  double harmonic = 0;
  for (std::size_t rank = 1; rank <= tokens; ++rank) harmonic += 1 / static_cast<double>(rank);
  const auto count = static_cast<double>(tokens);
  return (harmonic + (marked - 1) / (count - 1) * (count - harmonic)) / count;
}

struct HitTally {
  std::string name;
  Mean hits;
  Mean hitsWhenRight;
  Mean precision;

  void add(double hit, double textPrecision, bool right) {
    hits.add(hit);
    precision.add(textPrecision);
    if (right) hitsWhenRight.add(hit);
  }
};

std::vector<const MarkedText*> unseenTexts(std::span<const MarkedText> marked,
                                           const TrainedTexts* trained, const Progress& progress) {
  std::vector<const MarkedText*> unseen;
  for (const auto& text : marked) {
    progress.throwIfCancelled();
    if (trained == nullptr || !trained->recognise({&text.text, 1}).front()) unseen.push_back(&text);
  }
  return unseen;
}

}  // namespace

std::vector<MarkedText> readKeyPhrases(const std::filesystem::path& file,
                                       const ReadOptions& options, const Progress& progress) {
  Table table(file, options, Purpose::Labels,
              ReadOptions{.textColumns = {"text"}, .labelColumn = "label"});
  const auto column = findNameOrNumber(table.layout().columns, "key_phrase");
  if (!column) {
    throw InputError(messages::keyPhraseColumnMissing, file, quotedList(table.layout().columns));
  }
  std::vector<MarkedText> marked;
  for (Record row; table.next(row);) {
    progress.update(table.share());
    if (row.problem) throw InputError(messages::keyPhraseRowBad, file, row.line, *row.problem);
    if (row.filledCells() == 0) continue;
    const auto labels = table.labelsOf(row).labels;
    auto label = labels.empty() ? "" : labels.front();
    if (const auto renamed = options.classMap.find(label); renamed != options.classMap.end()) {
      label = renamed->second;
    }
    marked.push_back({label, table.textOf(row), row.cells[*column]});
  }
  return marked;
}

// A phrase alone may be split otherwise than inside its text, so their letters are compared.
std::vector<bool> markTokens(std::span<const std::string> tokens,
                             std::span<const std::string> phrase) {
  std::string wanted;
  for (const auto& token : phrase) wanted += token;
  std::string letters;
  std::vector<std::size_t> starts{0};
  for (const auto& token : tokens) starts.push_back((letters += token).size());

  std::vector<std::size_t> places;
  for (auto at = letters.find(wanted); !wanted.empty() && at != std::string::npos;
       at = letters.find(wanted, at + 1)) {
    places.push_back(at);
  }
  // Where "good" stands as a word, the one inside "goodbye" was not meant.
  const auto cutsToken = [&](std::size_t at) {
    return !std::ranges::binary_search(starts, at) ||
           !std::ranges::binary_search(starts, at + wanted.size());
  };
  if (!std::ranges::all_of(places, cutsToken)) std::erase_if(places, cutsToken);

  std::vector<bool> marks(tokens.size());
  for (const auto at : places) {
    for (auto token = std::ranges::upper_bound(starts, at) - starts.begin() - 1;
         starts[token] < at + wanted.size(); ++token) {
      marks[token] = true;
    }
  }
  return marks;
}

Agreement measureAgreement(const Predictor& model, std::span<const MarkedText> marked,
                           const AgreementOptions& options, const Progress& progress) {
  const Random random(options.seed);
  const auto unseen = unseenTexts(marked, model.trainedTexts(), progress);
  const auto sample = sampleRows(unseen.size(), options.sample, random);
  Agreement result{.leaked = marked.size() - unseen.size()};
  std::vector<HitTally> tallies;
  HitTally chance;
  for (std::size_t done = 0; done < sample.size(); ++done) {
    progress.update(static_cast<double>(done) / static_cast<double>(sample.size()));
    const auto& text = *unseen[sample[done]];
    const auto tokens = model.tokenize(text.text);
    const auto marks = model.window().of(markTokens(tokens, model.tokenize(text.phrase)));
    const auto count = std::count(marks.begin(), marks.end(), true);
    if (count == 0 || count == std::ssize(marks)) {
      ++result.skipped;
      continue;
    }
    const auto prediction = predictTokens(
        model, tokens, {.explain = true, .attribute = true, .threads = options.threads},
        {.stop = progress.stop});
    const bool right = labelKey(model.classes()[prediction.label]) == labelKey(text.label);
    ++result.texts;
    result.right += right ? 1 : 0;
    chance.add(static_cast<double>(count) / static_cast<double>(marks.size()),
               chanceAveragePrecision(marks.size(), static_cast<double>(count)), right);
    const auto rows = heatmapRows(prediction);
    tallies.resize(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const auto ranking = rankTokens(rows[i].weights, random.keyed(done));
      tallies[i].name = rows[i].name;
      tallies[i].add(marks[ranking.front()] ? 1 : 0, averagePrecision(ranking, marks), right);
    }
  }
  if (result.texts == 0) {
    throw InputError(messages::noKeyPhraseToJudge, result.leaked, result.skipped);
  }
  result.chance = chance.hits.value();
  result.chanceWhenRight = chance.hitsWhenRight.value();
  result.chanceAveragePrecision = chance.precision.value();
  for (const auto& tally : tallies) {
    result.rows.push_back({tally.name, tally.hits.value(), tally.hits.margin(),
                           tally.hits.value() / result.chance, tally.precision.value(),
                           tally.hitsWhenRight.value()});
  }
  return result;
}

}  // namespace attune
