#include "core/label/findings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/math/statistics/bivariate_statistics.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <cmath>
#include <numbers>
#include <numeric>
#include <regex>
#include <set>

#include "core/io/error.h"
#include "core/label/imputation.h"
#include "core/label/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr double kSignificance = 0.05;

// Rubin's rule: a figure is as unsure as a sample of such rows makes it, and their labels on top.
struct PooledFigure {
  PooledFigure(const std::function<double(std::size_t draw)>& figureIn, double samplingVariance) {
    std::vector<double> figures(kImputations);
    for (std::size_t draw = 0; draw < figures.size(); ++draw) figures[draw] = figureIn(draw);
    value = boost::math::statistics::mean(figures);
    error = std::sqrt(samplingVariance + boost::math::statistics::sample_variance(figures) + 1e-18);
  }

  double p() const { return std::erfc(std::abs(value) / error / std::numbers::sqrt2); }

  double value = 0;
  double error = 0;
};

std::string percentOf(double share) {
  return fmt::format("{:.1f}", 100 * share);
}

// Copies may be one person's, so a part's size as a sample is its different texts.
class ContrastSearch {
 public:
  ContrastSearch(const SharesByColumn& shares, const Labelling& labelling,
                 const Suggestions& suggestions)
      : labelling_(labelling),
        suggestions_(suggestions),
        parts_(shares.parts),
        classes_(labelling.classes),
        column_(shares.column) {
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      if (parts_[part].ofClass.empty() || parts_[part].value.empty()) continue;
      used_.push_back(part);
      texts_ += parts_[part].texts;
    }
    if (used_.size() < 2) return;
    // Bonferroni's correction, with half of the level for either kind. Two classes mirror each
    // other.
    const double tests = (shares.ordered ? 2.0 : 1.0) * labelling.target.scoresFor(classes_.size());
    for (std::size_t label = 0; label < classes_.size(); ++label) {
      double explained = -1;  // by a trend, beside which only a higher peak is news
      if (shares.ordered && keep(trendOf(label, tests), tests))
        explained = std::max(parts_[used_.front()].ofClass[label].high,
                             parts_[used_.back()].ofClass[label].high);
      for (const auto part : used_) {
        if (parts_[part].ofClass[label].low > explained)
          keep(standingOut(label, part), tests * static_cast<double>(used_.size()));
      }
    }
    std::ranges::stable_sort(found, {}, &ShareContrast::p);
  }

  std::vector<ShareContrast> found;

 private:
  bool keep(ShareContrast contrast, double tests) {
    contrast.p *= tests;
    if (contrast.p < kSignificance) found.push_back(contrast);
    return contrast.p < kSignificance;
  }

  double meanOverTexts(const std::function<double(std::size_t part)>& valueOf) const {
    double sum = 0;
    for (const auto part : used_) sum += parts_[part].texts * valueOf(part);
    return sum / texts_;
  }

  // In standard errors: how the labels, and elsewhere the probabilities, go with the parts' order.
  double evidenceOfTrend(std::size_t label) const {
    std::vector<double> places;
    std::vector<double> values;
    for (const auto part : used_) {
      std::set<std::size_t> seen;
      for (const auto row : parts_[part].rows) {
        const auto text = labelling_.rows->rows[row].text;
        const auto& labels = labelling_.labelsOf(row);
        if (!seen.insert(text).second || (!labels && !suggestions_.ready())) continue;
        places.push_back(static_cast<double>(part));
        values.push_back(!labels                                   ? suggestions_.of(text)[label]
                         : holds(*labels, static_cast<int>(label)) ? 1
                                                                   : 0);
      }
    }
    const double correlation =
        places.empty() ? 0 : boost::math::statistics::correlation_coefficient(places, values);
    return std::isnan(correlation) ? 0 : correlation * std::sqrt(places.size());
  }

  // Cochran and Armitage's test. On that evidence it is sharp even with a poor model, but would
  // blame a class for the rise of one that it gets confused with. So the imputed shares must agree.
  ShareContrast trendOf(std::size_t label, double tests) const {
    const double middle = meanOverTexts([](std::size_t part) { return static_cast<double>(part); });
    const double spread =
        meanOverTexts([&](std::size_t part) { return std::pow(part - middle, 2); });
    const double share =
        meanOverTexts([&](std::size_t part) { return parts_[part].ofClass[label].value; });
    const PooledFigure slope(
        [&](std::size_t draw) {
          return meanOverTexts(
              [&](std::size_t part) { return (part - middle) * parts_[part].draws[label][draw]; });
        },
        (share * (1 - share) + 1 / texts_) * spread / texts_);
    auto ends = used_;  // a month of a few days says little
    std::erase_if(ends,
                  [&](std::size_t part) { return 3 * parts_[part].texts * used_.size() < texts_; });
    if (ends.size() < 2) ends = used_;
    const auto& first = parts_[ends.front()];
    const auto& last = parts_[ends.back()];
    const bool rises = slope.value > 0;
    // A peak early on tilts the line too, but is no fall.
    const bool endsAgree = rises ? last.ofClass[label].value > first.ofClass[label].value
                                 : last.ofClass[label].value < first.ofClass[label].value;
    const double evidence = evidenceOfTrend(label) * (rises ? 1 : -1);
    const double p = std::max(std::erfc(evidence / std::numbers::sqrt2), slope.p() / tests);
    return {rises ? ShareContrast::Kind::Rises : ShareContrast::Kind::Falls, label, ends.back(),
            endsAgree ? p : 1,
            Message(rises ? messages::classRises : messages::classFalls, classes_[label],
                    percentOf(first.ofClass[label].value), first.value,
                    percentOf(last.ofClass[label].value), last.value, column_)};
  }

  // On the arcsine scale, where a rare class in a small part raises no false alarm.
  ShareContrast standingOut(std::size_t label, std::size_t part) const {
    const auto& own = parts_[part];
    const auto elsewhere = [&](const std::function<double(const PartShares&)>& shareIn) {
      return meanOverTexts(
                 [&](std::size_t other) { return other == part ? 0 : shareIn(parts_[other]); }) *
             texts_ / (texts_ - own.texts);
    };
    const auto angle = [](double share) {
      return 2 * std::asin(std::sqrt(std::clamp(share, 0.0, 1.0)));
    };
    const PooledFigure lead(
        [&](std::size_t draw) {
          return angle(own.draws[label][draw]) -
                 angle(elsewhere([&](auto& other) { return other.draws[label][draw]; }));
        },
        1 / own.texts + 1 / (texts_ - own.texts));
    return {ShareContrast::Kind::StandsOut, label, part, lead.value > 0 ? lead.p() : 1,
            Message(messages::classStandsOut, classes_[label], column_, own.value,
                    percentOf(own.ofClass[label].value),
                    percentOf(elsewhere([&](auto& other) { return other.ofClass[label].value; })))};
  }

  const Labelling& labelling_;
  const Suggestions& suggestions_;
  const std::vector<PartShares>& parts_;
  const std::vector<std::string>& classes_;
  const std::string& column_;
  std::vector<std::size_t> used_;
  double texts_ = 0;
};

// Each rating has its own mix of classes. Guesses that ignored it would understate every gap.
std::vector<RatingGap> ratingGapsOf(const Labelling& labelling, const Suggestions& suggestions,
                                    const std::string& column) {
  auto parts = estimateShares(labelling, suggestions, breakDown(*labelling.rows, column));
  std::erase_if(parts, [](auto& part) { return !ratingIn(part.value); });
  if (parts.size() < 2) throw InputError(messages::ratingsLacking, column);
  if (std::ranges::any_of(parts, [](auto& part) { return part.ofClass.empty(); })) return {};
  std::vector<double> ratings(parts.size());
  std::ranges::transform(parts, ratings.begin(), [](auto& part) { return *ratingIn(part.value); });

  struct Moments {
    double rows = 1e-9;
    double sum = 0;
    double squares = 0;
    double mean() const { return sum / rows; }
    double varianceOfMean() const {
      return std::max(0.0, squares / rows - mean() * mean()) / (rows - 1);
    }
  };
  // Of the rows with the class, and of the others.
  const auto sidesBy = [&](const auto& shareIn) {
    std::array<Moments, 2> sides;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      for (double share = shareIn(parts[i]); auto& side : sides) {
        const double rows =
            std::exchange(share, 1 - share) * static_cast<double>(parts[i].rows.size());
        side = {side.rows + rows, side.sum + rows * ratings[i],
                side.squares + rows * ratings[i] * ratings[i]};
      }
    }
    return sides;
  };
  constexpr double kFewestRows = 10;
  const auto tests =
      labelling.target.scoresFor(labelling.classes.size());  // two classes mirror each other
  std::vector<RatingGap> gaps;
  for (std::size_t label = 0; label < labelling.classes.size(); ++label) {
    const auto [own, others] = sidesBy([&](auto& part) { return part.ofClass[label].value; });
    if (std::min(own.rows, others.rows) < kFewestRows) continue;
    const PooledFigure gap(
        [&](std::size_t draw) {
          const auto sides = sidesBy([&](auto& part) { return part.draws[label][draw]; });
          return sides[0].mean() - sides[1].mean();
        },
        own.varianceOfMean() + others.varianceOfMean());
    const double value = own.mean() - others.mean();
    const IntervalEstimate difference{value, value - 1.96 * gap.error, value + 1.96 * gap.error};
    const auto text = [](double number) { return fmt::format("{:.2f}", number); };
    gaps.push_back({label, own.mean(), others.mean(), difference,
                    gap.p() * tests < kSignificance &&
                        (tests > 1 || value < 0 || labelling.target.isMultiLabel()),
                    Message(difference.high < 0  ? messages::ratedLower
                            : difference.low > 0 ? messages::ratedHigher
                                                 : messages::ratedAlike,
                            labelling.classes[label], column, text(own.mean()), text(others.mean()),
                            text(difference.low), text(difference.high))});
  }
  std::ranges::stable_sort(gaps, {}, [](auto& gap) { return gap.difference.value; });
  return gaps;
}

// The texts nearest to the middle of the class. A guess is quoted only where people labelled too
// few of those, since the rows that they were asked about are often close calls.
std::vector<std::vector<Quote>> quotesOf(const Labelling& labelling, const Suggestions& suggestions,
                                         const TextFeatures& features) {
  constexpr std::size_t kQuotes = 3;
  const auto& rows = *labelling.rows;
  std::vector<std::vector<std::size_t>> members(labelling.classes.size() + 1);
  for (std::size_t text = 0; text < rows.texts.size(); ++text) {
    if (rows.copies[text] == 0) continue;
    for (const int label : labelsOrGuess(labelling.statuses[text].row, labelling, suggestions))
      members[label].push_back(text);
  }
  std::vector<std::vector<Quote>> quotes;
  for (const auto& texts : members) {
    auto typical = rankBySimilarity(features, texts, texts);
    typical.resize(std::min(typical.size(), std::max(kQuotes, typical.size() / 4)));
    const auto isLabelled = [&](std::size_t text) {
      return labelling.verdicts[labelling.statuses[text].row] != nullptr;
    };
    std::ranges::stable_partition(typical, isLabelled);
    auto& ofClass = quotes.emplace_back();
    for (const auto text : std::span(typical).first(std::min(kQuotes, typical.size())))
      ofClass.push_back({maskedQuote(rows.texts[text]), !isLabelled(text)});
  }
  return quotes;
}

void offerChecks(const Labelling& labelling, Findings& findings) {
  constexpr std::size_t kChecks = 20;
  const auto widthOf = [](const PartShares& part) {  // in rows, by which a tiny part counts little
    double width = part.ofClass.empty() ? 1e3 : 0;
    for (const auto& share : part.ofClass) width += share.high - share.low;
    return width * std::sqrt(part.texts);
  };
  const bool anywhere = findings.byColumns.empty() ||
                        std::ranges::all_of(findings.byColumns.front().parts,
                                            [](auto& part) { return part.ofClass.empty(); });
  const auto& widest =
      anywhere ? findings.overall
               : *std::ranges::max_element(findings.byColumns.front().parts, {}, widthOf);
  std::vector<bool> inPart(labelling.statuses.size());
  for (const auto row : widest.rows) inPart[labelling.rows->rows[row].text] = true;
  for (const auto text : sampleOfChecks(labelling).toDraw) {
    if (inPart[text] && !labelling.statuses[text].sent && findings.checksToAdd.size() < kChecks)
      findings.checksToAdd.push_back({text, true});
  }
  findings.checksInWords = anywhere ? Message(messages::checksNarrow)
                                    : Message(messages::checksNarrowIn, titleOfPart(widest));
}

}  // namespace

std::string maskedQuote(const std::string& text) {
  constexpr std::size_t kLongest = 300;
  static const Tokenizer masking({.encoderInput = EncoderInput::Written});
  static const std::regex inGroups(R"(\d(?:[ -]?\d){11,})");  // as on a bank card
  return excerpt(
      masking
          .tokenize(std::regex_replace(excerpt(text, 4 * kLongest), inGroups, "0000000000000000"))
          .written,
      kLongest);
}

std::string titleOfPart(const RowsWithValue& part) {
  return part.value.empty() ? translate(messages::blankValue) : part.value;
}

Message describeNewGroup(const TextGroup& group) {
  return Message(messages::newGroup, group.newIn, group.rows,
                 fmt::format("{}", fmt::join(group.words, ", ")));
}

std::vector<Message> SharesByColumn::inWords() const {
  if (std::ranges::count_if(parts, [](auto& part) { return !part.ofClass.empty(); }) < 2) return {};
  std::vector<Message> words(contrasts.size());
  std::ranges::transform(contrasts, words.begin(), &ShareContrast::inWords);
  if (words.empty()) words.emplace_back(messages::nothingStandsOut, column);
  return words;
}

std::vector<Message> Findings::ratingsInWords() const {
  if (!ratingColumn.empty() && ratings.empty()) return {Message(messages::ratingsWait)};
  std::vector<Message> words;
  for (const auto& gap : ratings) {
    if (gap.isClear) words.push_back(gap.inWords);
  }
  return words;
}

SharesByColumn compareShares(const Labelling& labelling, const Suggestions& suggestions,
                             const std::string& column) {
  auto parts = breakDown(*labelling.rows, column);
  SharesByColumn shares{withoutDateOrder(column), haveAnOrder(parts, column)};
  shares.parts = estimateShares(labelling, suggestions, std::move(parts));
  shares.contrasts = ContrastSearch(shares, labelling, suggestions).found;
  return shares;
}

Findings findingsOf(const Labelling& labelling, const Suggestions& suggestions,
                    const TextFeatures& features, const FindingsRequest& request,
                    const Progress& progress) {
  Findings findings{.classes = labelling.classes,
                    .order = std::vector<std::size_t>(labelling.classes.size()),
                    .accuracy = Estimates(labelling, suggestions).accuracyInWords(),
                    .overall = overallShares(labelling, suggestions),
                    .ratingColumn = request.rating};
  const auto& overall = findings.overall;
  std::iota(findings.order.begin(), findings.order.end(), 0);
  std::ranges::stable_sort(findings.order, std::greater(), [&](std::size_t label) {
    return overall.ofClass.empty() ? overall.counted[label] : overall.ofClass[label].value;
  });
  if (overall.counted.back() > 0) findings.order.push_back(labelling.classes.size());
  findings.classes.push_back(translate(messages::unsureShare));
  for (const auto& column : request.by) {
    progress.throwIfCancelled();
    findings.byColumns.push_back(compareShares(labelling, suggestions, column));
  }
  progress.throwIfCancelled();
  if (!request.rating.empty())
    findings.ratings = ratingGapsOf(labelling, suggestions, request.rating);
  findings.quotes.resize(findings.classes.size());
  if (features.size() > 0) findings.quotes = quotesOf(labelling, suggestions, features);
  offerChecks(labelling, findings);
  return findings;
}

}  // namespace attune
