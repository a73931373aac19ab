#pragma once

#include "core/label/estimates.h"
#include "core/output/paper_table.h"

// How far coders agree, on the rows that several of them labelled without seeing each other's
// answers. So settlements and mended exports do not count, nor copies, nor "unsure".
namespace attune {

// A measure is empty where it has no value, as when everyone always gave the same class.
struct AgreementFigures {
  std::size_t rows = 0;  // for a class: those that any of the coders gave it to
  std::optional<IntervalEstimate> agreement;
  std::optional<IntervalEstimate> kappa;  // Cohen's, for two coders
  std::optional<IntervalEstimate> alpha;  // Krippendorff's, nominal
};

struct CoderGroup {
  std::vector<std::string> coders;
  AgreementFigures overall;               // several labels agree when all of them do
  std::vector<AgreementFigures> ofClass;  // on whether a row has it
};

struct ClassConfusion {
  std::string first;  // what only one coder gave, and what only the other did
  std::string second;
  std::size_t rows = 0;
};

struct CoderAgreement {
  std::vector<std::string> classes;
  CoderGroup all;
  std::vector<CoderGroup> pairs;           // that share rows
  std::vector<ClassConfusion> confusions;  // the commonest first
  std::size_t disputes = 0;                // that are not settled yet

  std::vector<Message> inWords() const;
  std::vector<PaperTable> tables() const;  // in the calling thread's language
};

CoderAgreement measureAgreement(const Labelling& labelling);

// As .xlsx, .html, .tex or .md.
void writeAgreement(const std::filesystem::path& file, const CoderAgreement& agreement);

}  // namespace attune
