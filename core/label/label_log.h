#pragma once

#include "core/data/readers/records.h"
#include "core/io/file.h"
#include "core/io/input_claim.h"
#include "core/label/label_book.h"

namespace attune {

// The first line of a project's log.
struct ProjectHeader {
  std::string encoder;  // its whole name; empty for none
  bool several = false;
  std::uint64_t seed = 1;
};

// labels.jsonl, which only ever grows. Failures throw InputError.
class LabelLog {
 public:
  enum class Access { Read, Write };  // there is one writer at a time

  static void create(const std::filesystem::path& folder, const ProjectHeader& header,
                     std::span<const LabelEvent> events);
  LabelLog(const std::filesystem::path& folder, Access access);

  const ProjectHeader& header() const { return header_; }
  const LabelBook& book() const { return book_; }
  const std::vector<Message>& warnings() const { return warnings_; }

  // When it returns, they outlast a kill. With Access::Read they only reach the book.
  void append(std::vector<LabelEvent> events);

  // Makes them outlast a power cut too. It waits for the disk, and may be called on any thread.
  static void sync(const std::filesystem::path& folder);

 private:
  File file_;  // only to write
  InputClaim claim_;
  ProjectHeader header_;
  LabelBook book_;
  std::vector<Message> warnings_;
  bool endsLine_ = true;
};

}  // namespace attune
