#pragma once

#include "core/label/next_rows.h"
#include "core/label/shares.h"

// What a project's labels and suggestions come to, for the window, the terminal and the report.
namespace attune {

// A class that changes along parts with an order, or that stands out in one part. The test allows
// for the rows' being a sample, and its p for all that were made.
struct ShareContrast {
  enum class Kind { Rises, Falls, StandsOut };
  Kind kind = Kind::Rises;
  std::size_t label = 0;
  std::size_t part = 0;  // the last one, or that in which it stands out
  double p = 1;
  Message inWords;
};

struct SharesByColumn {
  std::string column;
  bool ordered = false;
  std::vector<PartShares> parts;
  std::vector<ShareContrast> contrasts;  // the surest first

  std::vector<Message> inWords() const;
};

struct RatingGap {
  std::size_t label = 0;
  double mean = 0;
  double others = 0;
  IntervalEstimate difference;
  bool isClear = false;  // allowing for the number of classes
  Message inWords;
};

struct Quote {
  std::string text;  // with its links, names and long numbers masked
  bool isGuess = false;
};

struct FindingsRequest {
  std::vector<std::string> by;
  std::string rating;  // a column, or empty
};

struct Findings {
  std::vector<std::string> classes;  // and after them the name for unsure
  std::vector<std::size_t> order;    // of those to show, the largest first
  Message accuracy;
  PartShares overall;
  std::vector<SharesByColumn> byColumns;
  std::string ratingColumn;
  std::vector<RatingGap> ratings;          // the lowest first
  std::vector<std::vector<Quote>> quotes;  // for each class

  // Random checks from the part with the widest intervals, by the first column.
  std::vector<NextText> checksToAdd;
  Message checksInWords;

  std::vector<Message> ratingsInWords() const;  // the clear gaps, or why there are none yet
};

// Throws InputError for a column that does not serve.
Findings findingsOf(const Labelling& labelling, const Suggestions& suggestions,
                    const TextFeatures& features, const FindingsRequest& request,
                    const Progress& progress = {});

SharesByColumn compareShares(const Labelling& labelling, const Suggestions& suggestions,
                             const std::string& column);

std::string maskedQuote(const std::string& text);
std::string titleOfPart(const RowsWithValue& part);
Message describeNewGroup(const TextGroup& group);

}  // namespace attune
