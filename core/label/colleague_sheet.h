#pragma once

#include "core/label/project.h"

namespace attune {

struct SheetRequest {
  std::size_t count = 200;
  double overlap = 0.25;             // the share of its rows that others label too
  std::vector<std::string> columns;  // to show beside the text
};

struct SentSheet {
  std::size_t rows = 0;
  std::size_t shared = 0;  // that others have labelled, or are to label
  std::size_t owed = 0;    // of those, the ones that now wait for the owner

  std::vector<Message> inWords(const std::filesystem::path& file) const;
};

// Writes a workbook of random rows for a colleague to label, without any label or suggestion. The
// draft notes which rows went, so that nobody else is offered them.
SentSheet writeColleagueSheet(const std::filesystem::path& file, LabelProject& draft,
                              const SheetRequest& request);

}  // namespace attune
