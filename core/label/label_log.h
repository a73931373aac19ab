#pragma once

#include "core/data/readers/records.h"
#include "core/io/file.h"
#include "core/io/input_claim.h"
#include "core/label/label_book.h"

namespace attune {

// The first line of a project's log.
struct ProjectHeader {
  std::string encoder;  // its whole name; empty for none
  Target target;
  std::uint64_t seed = 1;
};

// labels.jsonl, which only ever grows. Failures throw InputError.
class LabelLog {
 public:
  enum class Access { Read, Write };  // there is one writer at a time

  static void create(const std::filesystem::path& folder, const ProjectHeader& header,
                     const Action& first);
  LabelLog(const std::filesystem::path& folder, Access access, LabelBook& into);

  const ProjectHeader& header() const { return header_; }
  const std::vector<Message>& warnings() const { return warnings_; }

  // When it returns, the action outlasts a kill. With Access::Read it does nothing.
  void append(const Action& action);
  void keepPrivate() const;  // as the most private of the files that are claimed

  // Makes the actions outlast a power cut too. It waits for the disk, on any thread.
  static void sync(const std::filesystem::path& folder);

 private:
  std::filesystem::path path_;
  File file_;  // only to write
  InputClaim claim_;
  ProjectHeader header_;
  std::vector<Message> warnings_;
  std::size_t oldVersionAt_ = std::string::npos;  // the place of that digit
  bool endsLine_ = true;
};

}  // namespace attune
